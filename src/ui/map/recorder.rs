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

#[derive(Clone)]
pub struct Recorder(Context);

impl Recorder {
    pub fn new() -> Self {
        let context = Context::default();
        theme::install(&context);
        Self(context)
    }

    /// Runs one pass of the window.
    pub fn record(&self, egui: &Context, pass: impl FnOnce()) -> Recording {
        let mut input = RawInput { screen_rect: Some(egui.screen_rect()), ..RawInput::default() };
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(egui.pixels_per_point());
        self.0.begin_pass(input);
        egui.data_mut(|data| data.insert_temp(Id::NULL, self.clone()));
        pass();
        let shapes =
            self.0.graphics_mut(|layers| layers.drain(&Layer::ALL.map(Layer::id), &Default::default()));
        Recording { shapes, glyphs: self.0.end_pass().textures_delta }
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.0.pixels_per_point()
    }

    pub fn tessellate(&self, shapes: Vec<ClippedShape>) -> Vec<ClippedPrimitive> {
        self.0.tessellate(shapes, self.pixels_per_point())
    }
}

/// Gives part of a panel to a map. Maps are drawn before anything of egui's, so none can lie in a dialog.
pub(super) fn painter(ui: &Ui, rect: Rect) -> Painter {
    let rect = rect.intersect(ui.clip_rect());
    ui.painter().add(PaintCallback { rect, callback: Arc::new(MapArea) });
    let recorder = ui.data(|data| data.get_temp::<Recorder>(Id::NULL));
    Painter::new(recorder.expect("the window runs inside a recorder").0, Layer::Labels.id(), rect)
}
