//! A guide of any scale: lessons read from a file, and the card that shows one. It only watches the game.

use egui::{Align, Align2, Area, Context, Frame, Id, Layout, Pos2, RichText, Stroke, Ui};
use serde::de::DeserializeOwned;

use crate::campaign::notation;
use crate::names::Label;
use crate::text::{Language, tr};
use crate::ui::kit::{self, Button};
use crate::ui::{probe, theme};

/// One step of a guide.
pub trait Lesson: DeserializeOwned {
    /// Its title and its text.
    fn words(&self) -> (&Label, &Label);

    /// Whether it asks for nothing but to be read.
    fn is_reading(&self) -> bool;
}

/// The lessons in order. The step that a game has reached is kept in its save, and is `None` once the guide is over.
pub struct Guide<L>(pub Vec<L>);

impl<L: Lesson> Guide<L> {
    pub fn built_in(text: &str) -> Self {
        Self(notation().from_str(text).expect("a built-in guide is well formed"))
    }

    pub fn lesson(&self, step: Option<u16>) -> Option<&L> {
        self.0.get(usize::from(step?))
    }

    /// The first step from this one on that is not done.
    pub fn first_undone(&self, step: Option<u16>, is_done: impl Fn(&L) -> bool) -> Option<u16> {
        let mut rest = self.0.iter().zip(0..).skip(step?.into());
        rest.find(|(lesson, _)| !is_done(lesson)).map(|(_, step)| step)
    }

    /// Shows a step's card with a corner at a point, and gives the step after any click on it.
    pub fn card(
        &self,
        egui: &Context,
        language: Language,
        step: Option<u16>,
        (corner, at): (Align2, Pos2),
    ) -> Option<u16> {
        let (lesson, mut after) = (self.lesson(step)?, step);
        let (number, (title, text)) = (step? + 1, lesson.words());
        probe::fact(egui, "lesson", number - 1);
        let next = Some(number).filter(|&next| usize::from(next) < self.0.len());
        let button = match (lesson.is_reading(), next) {
            (true, None) => Button::new("lesson.next", tr!(language, "lesson-finish")).primary(),
            (true, Some(_)) => Button::new("lesson.next", tr!(language, "lesson-next")).primary(),
            (false, _) => Button::new("lesson.skip", tr!(language, "lesson-skip")).quiet(),
        };
        let foot = |ui: &mut Ui| {
            kit::note(ui, format!("{number} / {}", self.0.len()));
            after.take_if(|_| kit::link(ui, "lesson.stop", tr!(language, "lesson-stop")));
            if ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| button.height(26.0).show(ui))
                .inner
                .clicked()
            {
                after = next;
            }
        };
        let frame =
            Frame::new().fill(theme::CARD).stroke(Stroke::new(3.0, theme::GOLD)).shadow(theme::SHADOW);
        Area::new(Id::new("lesson")).pivot(corner).fixed_pos(at).fade_in(false).show(egui, |ui| {
            frame.inner_margin(10).corner_radius(3).show(ui, |ui| {
                ui.set_width(350.0);
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(RichText::new(language.label(title)).font(theme::serif(20.0)));
                ui.label(language.label(text));
                ui.horizontal(foot);
            })
        });
        after
    }
}
