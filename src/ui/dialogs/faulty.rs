//! Says why a file will not open, and offers the last autosave that does.

use egui::{Context, ScrollArea};

use crate::store::{AnySave, FileError};
use crate::text::tr;
use crate::ui::shell::Shell;
use crate::ui::{kit, theme};

pub struct Faulty {
    pub error: FileError,
    pub instead: Option<AnySave>,
}

impl Faulty {
    /// True when closed.
    pub fn show(&mut self, egui: &Context, shell: &mut Shell) -> bool {
        let (language, mut recover, mut leave) = (shell.language(), false, false);
        let dismissed = kit::modal(egui, "faulty", &tr!(language, "faulty-title"), 640.0, |ui| {
            kit::card(ui, |ui| {
                ScrollArea::vertical()
                    .max_height(260.0)
                    .show(ui, |ui| ui.colored_label(theme::DANGER, language.file_error(&self.error)));
            });
            kit::note(ui, tr!(language, "faulty-untouched"));
            if let Some(save) = &self.instead {
                ui.label(tr!(language, "faulty-autosave", game = language.any_summary(save)));
            }
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                recover = self.instead.is_some()
                    && kit::primary(ui, "faulty.recover", tr!(language, "faulty-recover"));
                leave = kit::button(ui, "faulty.leave", tr!(language, "window-back"));
            });
        });
        if let Some(save) = self.instead.take_if(|_| recover) {
            shell.resume(save);
        }
        dismissed || recover || leave
    }
}
