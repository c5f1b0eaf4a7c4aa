//! What can be laid over the map, and the buttons that lay it.

mod key;
mod marks;

use egui::{Key, Rect, Ui, UiBuilder, vec2};

use super::{FrameContext, PlayCommand, Sheet};
use crate::campaign::Units;
use crate::side::Side;
use crate::text::tr;
use crate::ui::kit::Button;

const WIDTH: f32 = 112.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Supply,
    Reach,
    Air,
    Limits,
    Weather,
}

impl Overlay {
    pub const ALL: [Self; 5] = [Self::Supply, Self::Reach, Self::Air, Self::Limits, Self::Weather];

    fn name(self) -> &'static str {
        match self {
            Self::Supply => "supply",
            Self::Reach => "reach",
            Self::Air => "air",
            Self::Limits => "limits",
            Self::Weather => "weather",
        }
    }

    pub fn key(self) -> Key {
        match self {
            Self::Supply => Key::S,
            Self::Reach => Key::R,
            Self::Air => Key::F,
            Self::Limits => Key::L,
            Self::Weather => Key::W,
        }
    }

    fn rule(self) -> &'static str {
        match self {
            Self::Supply => "4.2",
            Self::Reach => "5.1",
            Self::Air => "7.1",
            Self::Limits => "3.4",
            Self::Weather => "8.4",
        }
    }
}

impl FrameContext<'_> {
    /// The side from which the map is read: the only person's, or else the one that must decide.
    pub(super) fn viewer(&self) -> Side {
        let side = self.state.decider().unwrap_or(self.state.side());
        if !self.model.is_human(side) && self.model.is_human(!side) { !side } else { side }
    }

    /// The overlays and the pages, down the left of the map.
    pub(super) fn toolbar(&mut self, ui: &mut Ui, map: Rect) {
        let (language, column) =
            (self.language, Rect::from_min_size(map.left_center() + vec2(10.0, -180.0), vec2(WIDTH, 400.0)));
        let mut ui = ui.new_child(UiBuilder::new().max_rect(column).layout(egui::Layout::default()));
        ui.spacing_mut().item_spacing.y = 3.0;
        let tool = |name, id: &str, key: Key| {
            let tip = format!("{} ({})", tr!(language, &format!("{id}-tip")), key.name());
            Button::new(name, tr!(language, id)).tip(tip).width(WIDTH).height(26.0)
        };
        let names = Overlay::ALL.map(|overlay| format!("overlay.{}", overlay.name()));
        for (overlay, name) in Overlay::ALL.into_iter().zip(&names) {
            let button = tool(name.as_str(), &name.replace('.', "-"), overlay.key());
            self.offer(
                &mut ui,
                button.selected(self.presentation.overlay == Some(overlay)),
                PlayCommand::Overlay(overlay),
            );
        }
        ui.add_space(10.0);
        let names: Vec<_> = self.pages().map(|page| format!("page.{}", page.name())).collect();
        for (page, name) in self.pages().zip(&names) {
            self.offer(
                &mut ui,
                tool(name.as_str(), &name.replace('.', "-"), page.key()),
                PlayCommand::Open(Sheet::Page(page)),
            );
        }
    }

    /// One unit of each bloc that has limits, whether or not it is on the map.
    fn bloc_members(&self) -> Units {
        let roster = &self.sc.roster;
        let bound = roster.in_blocs - roster.partisans - self.state.gone();
        bound.filter(|unit| bound.iter().find(|&other| roster[other].bloc == roster[unit].bloc) == Some(unit))
    }
}
