//! The guided first turn: a card that moves on as the player does what it says.

use egui::{Area, Frame, Id, Rect, RichText, Stroke, Ui, vec2};

use super::BattleScreen;
use crate::battle::{Event, Source};
use crate::text::{Language, tr};
use crate::ui::{kit, probe, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Aim,
    Points,
    Select,
    Group,
    Move,
    Support,
    Fire,
    End,
    Onward,
}

impl Lesson {
    const ALL: [Self; 9] = [
        Self::Aim,
        Self::Points,
        Self::Select,
        Self::Group,
        Self::Move,
        Self::Support,
        Self::Fire,
        Self::End,
        Self::Onward,
    ];

    fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    fn text(self, language: Language) -> String {
        match self {
            Self::Aim => tr!(language, "battle-lesson-aim"),
            Self::Points => tr!(language, "battle-lesson-points"),
            Self::Select => tr!(language, "battle-lesson-select"),
            Self::Group => tr!(language, "battle-lesson-group"),
            Self::Move => tr!(language, "battle-lesson-move"),
            Self::Support => tr!(language, "battle-lesson-support"),
            Self::Fire => tr!(language, "battle-lesson-fire"),
            Self::End => tr!(language, "battle-lesson-end"),
            Self::Onward => tr!(language, "battle-lesson-onward"),
        }
    }
}

impl BattleScreen {
    fn has_learnt(&self, lesson: Lesson) -> bool {
        let happened = |test: fn(&Event) -> bool| self.battle.events().iter().any(test);
        match lesson {
            Lesson::Onward => self.state().turn() > 2,
            _ if self.state().turn() > 1 => true,
            Lesson::Aim | Lesson::Points | Lesson::End => false,
            Lesson::Select => !self.selection.selected.is_empty(),
            Lesson::Group => self.selection.selected.len() > 1,
            Lesson::Move => happened(|event| matches!(event, Event::Moved { .. })),
            Lesson::Support => happened(|event| {
                matches!(event, Event::Attacked { source: Source::Shells(_) | Source::Air(_), .. })
            }),
            Lesson::Fire => happened(|event| {
                matches!(event, Event::Attacked { source: Source::Fire(_) | Source::Assault(_), .. })
            }),
        }
    }

    pub(super) fn guide(&mut self, ui: &Ui, map: Rect, language: Language) {
        while self.is_asked() && self.lesson.is_some_and(|lesson| self.has_learnt(lesson)) {
            self.lesson = self.lesson.and_then(Lesson::next);
        }
        let Some(lesson) = self.lesson.filter(|_| self.is_asked()) else { return };
        probe::fact(ui.ctx(), "lesson", format_args!("{lesson:?}"));
        let frame = Frame::popup(ui.style()).stroke(Stroke::new(2.5, theme::GOLD)).inner_margin(12);
        let card = Area::new(Id::new("battle-guide"))
            .pivot(egui::Align2::RIGHT_TOP)
            .fixed_pos(map.right_top() + vec2(-10.0, 10.0));
        card.fade_in(false).show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                ui.set_width(290.0);
                let title =
                    tr!(language, "battle-lesson", step = lesson as usize + 1, steps = Lesson::ALL.len());
                ui.label(RichText::new(title).font(theme::serif(17.0)));
                ui.label(RichText::new(lesson.text(language)).size(15.0));
                ui.horizontal(|ui| {
                    if lesson.next().is_some()
                        && kit::primary(ui, "guide.next", tr!(language, "battle-lesson-next"))
                    {
                        self.lesson = lesson.next();
                    }
                    if kit::button(ui, "guide.close", tr!(language, "battle-lesson-close")) {
                        self.lesson = None;
                    }
                });
            });
        });
    }
}
