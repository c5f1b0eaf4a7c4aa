//! The guided first two days.

use std::sync::LazyLock;

use egui::{Align2, Rect, Ui, vec2};
use serde::Deserialize;

use super::OperationScreen;
use super::sheets::Sheet;
use crate::names::Label;
use crate::operation::{Day, Instruction, Task};
use crate::text::Language;
use crate::ui::screen::guide::{self, Guide};

static GUIDE: LazyLock<Guide<Lesson>> =
    LazyLock::new(|| Guide::built_in(include_str!("../../../assets/operation-guide.ron")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    /// It is passed over once this day is.
    day: Day,
    title: Label,
    text: Label,
    until: Goal,
}

#[derive(PartialEq, Eq, Deserialize)]
enum Goal {
    Read,
    Selected,
    Attacked,
    Scouted,
    Ledgers,
    Contact,
    NextDay,
}

impl guide::Lesson for Lesson {
    fn words(&self) -> (&Label, &Label) {
        (&self.title, &self.text)
    }

    fn is_reading(&self) -> bool {
        self.until == Goal::Read
    }
}

impl OperationScreen {
    fn is_done(&self, lesson: &Lesson) -> bool {
        let Some(view) = &self.view else { return false };
        let today = || view.hq.dispatches.iter().filter(|it| it.sent == lesson.day).map(|it| it.instruction);
        match lesson.until {
            _ if view.day != lesson.day => view.day > lesson.day,
            Goal::NextDay => false,
            _ if !view.contacts.is_empty() => true,
            Goal::Read | Goal::Contact => false,
            Goal::Selected => self.selected.is_some(),
            Goal::Attacked => today().any(|it| matches!(it, Instruction::Task(Task::Attack(_), _))),
            Goal::Scouted => today().any(|it| matches!(it, Instruction::Task(Task::Scout(_), _))),
            Goal::Ledgers => matches!(self.sheet, Some(Sheet::Ledgers(_))),
        }
    }

    pub(super) fn guide(&mut self, ui: &Ui, map: Rect, language: Language) {
        let step = GUIDE.first_undone(self.save.terms.tutorial, |lesson| self.is_done(lesson));
        let is_due = GUIDE.lesson(step).is_some_and(|lesson| lesson.day == self.save.game.state().day);
        self.save.terms.tutorial = match self.is_asked() && self.sheet.is_none() && is_due {
            true => GUIDE.card(
                ui.ctx(),
                language,
                step,
                (Align2::LEFT_BOTTOM, map.left_bottom() + vec2(8.0, -8.0)),
            ),
            false => step,
        };
    }
}
