//! The tutorial's card, which lies over the sea in the corner of the map.

use egui::{Align, Align2, Area, Frame, Id, Layout, Rect, RichText, Stroke, vec2};

use crate::text::tr;
use crate::ui::kit::{self, Button};
use crate::ui::play::model::tutorial::{self, Goal};
use crate::ui::play::{FrameContext, PlayCommand};
use crate::ui::theme;

impl FrameContext<'_> {
    pub(in crate::ui::play) fn lesson_card(&mut self, map: Rect) {
        let (Some(lesson), Some(step)) = (tutorial::lesson(self.model), self.model.terms.tutorial) else {
            return;
        };
        let language = self.language;
        let area = Area::new(Id::new("lesson"))
            .pivot(Align2::RIGHT_BOTTOM)
            .fixed_pos(map.right_bottom() - vec2(48.0, 8.0));
        let frame =
            Frame::new().fill(theme::CARD).stroke(Stroke::new(3.0, theme::GOLD)).shadow(theme::SHADOW);
        area.fade_in(false).show(self.egui, |ui| {
            frame.inner_margin(10).corner_radius(3).show(ui, |ui| {
                ui.set_width(350.0);
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(RichText::new(language.label(&lesson.title)).font(theme::serif(20.0)));
                ui.label(language.label(&lesson.text));
                ui.horizontal(|ui| {
                    kit::note(ui, format!("{} / {}", step + 1, tutorial::count()));
                    if kit::link(ui, "lesson.stop", tr!(language, "lesson-stop")) {
                        self.commands.push(PlayCommand::StopTutorial);
                    }
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        let button = match lesson.until {
                            Goal::Read if usize::from(step) + 1 == tutorial::count() => {
                                Button::new("lesson.next", tr!(language, "lesson-finish")).primary()
                            }
                            Goal::Read => Button::new("lesson.next", tr!(language, "lesson-next")).primary(),
                            _ => Button::new("lesson.skip", tr!(language, "lesson-skip")).quiet(),
                        };
                        self.offer(ui, button.height(26.0), PlayCommand::NextLesson);
                    });
                });
            })
        });
    }
}
