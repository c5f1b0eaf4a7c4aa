//! Gathers what a frame's maps paint, apart from what egui draws.
//!
//! The maps paint into an egui context of their own, which takes no input. It only lays out their text and keeps
//! their shapes, so a counter is painted by the same code on a map and in a panel.

use std::sync::Arc;

use egui::epaint::{ClippedPrimitive, ClippedShape};
use egui::{Context, Id, LayerId, Order, PaintCallback, Painter, RawInput, Rect, TexturesDelta, Ui};

use super::{GroundMesh, Lens};
use crate::ui::theme;

/// The layers of a map, from the bottom up.
#[derive(Clone, Copy, Hash)]
pub enum Layer {
    /// The ground, and the marks that lie on it.
    Ground,
    /// What shows through those marks, such as rivers.
    Features,
    /// The counters, and arrows over them.
    Counters,
    Labels,
    Effects,
}

impl Layer {
    const ALL: [Self; 5] = [Self::Ground, Self::Features, Self::Counters, Self::Labels, Self::Effects];

    pub(super) fn id(self) -> LayerId {
        LayerId::new(Order::Middle, Id::new(self))
    }
}

/// A paint callback among a map's shapes, which asks for a baked mesh to be drawn.
pub struct GroundCall {
    pub mesh: Arc<GroundMesh>,
    pub lens: Lens,
}

/// A paint callback among egui's shapes, which marks where a map must show through the panel.
pub struct MapArea;

/// The maps of one frame.
pub struct Recording {
    /// In the order of drawing.
    pub shapes: Vec<ClippedShape>,
    /// What has changed in the texture that holds their letters.
    pub glyphs: TexturesDelta,
}

pub struct Recorder {
    context: Context,
    /// How full the font atlas may get, from 0 to 1, before it is begun afresh.
    atlas_limit: Option<f32>,
}

impl Recorder {
    pub fn new() -> Self {
        let context = Context::default();
        theme::install(&context);
        Self { context, atlas_limit: None }
    }

    /// Runs one pass of the window.
    pub fn record(&mut self, egui: &Context, pass: impl FnOnce()) -> Recording {
        // Zooming sets letters in ever more sizes, and egui would keep 32 MB of them.
        if self.atlas_limit.is_some_and(|limit| self.atlas_fill() > limit) {
            *self = Self::new();
        }
        let mut input = RawInput { screen_rect: Some(egui.screen_rect()), ..RawInput::default() };
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(egui.pixels_per_point());
        self.context.begin_pass(input);
        egui.data_mut(|data| data.insert_temp(Id::NULL, self.context.clone()));
        pass();
        let shapes =
            self.context.graphics_mut(|layers| layers.drain(&Layer::ALL.map(Layer::id), &Default::default()));
        // Twice what one frame needs, so that a large window does not begin afresh at every frame.
        self.atlas_limit = self.atlas_limit.or(Some((2.0 * self.atlas_fill()).max(0.2)));
        Recording { shapes, glyphs: self.context.end_pass().textures_delta }
    }

    fn atlas_fill(&self) -> f32 {
        self.context.fonts(|fonts| fonts.font_atlas_fill_ratio())
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.context.pixels_per_point()
    }

    pub fn tessellate(&self, shapes: Vec<ClippedShape>) -> Vec<ClippedPrimitive> {
        self.context.tessellate(shapes, self.pixels_per_point())
    }
}

/// Gives part of a panel to a map. Maps are drawn before anything of egui's, so none can lie in a dialog.
pub(super) fn painter(ui: &Ui, rect: Rect) -> Painter {
    let rect = rect.intersect(ui.clip_rect());
    ui.painter().add(PaintCallback { rect, callback: Arc::new(MapArea) });
    let recorder = ui.data(|data| data.get_temp::<Context>(Id::NULL));
    Painter::new(recorder.expect("the window runs inside a recorder"), Layer::Labels.id(), rect)
}
