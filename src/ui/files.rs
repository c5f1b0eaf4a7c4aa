//! The shell's dealings with saves and other files.

use std::sync::Arc;

use super::dialogs::{Dialog, Faulty, Load, SaveAs};
use super::navigation::Destination;
use super::shell::Shell;
use crate::campaign::Scenario;
use crate::store::{
    BattleSave, FileError, FileKind, ReadError, Save, Source, audit, read_battle, read_position,
};
use crate::study::History;
use crate::text::tr;

impl Shell {
    /// Goes on with a saved game, in place of whatever is open.
    pub fn resume(&mut self, save: Save) {
        self.back_to_title();
        let language = self.language();
        match audit(&save.game) {
            Ok(recap) if recap.typed_dice > 0 => {
                self.warn(tr!(language, "play-dice-were-typed", count = recap.typed_dice), None)
            }
            Ok(_) => self.notify(super::dialogs::summary(&save, language)),
            Err(discrepancy) => {
                let fault = language.discrepancy(save.game.scenario(), &discrepancy);
                self.warn(format!("{fault} {}", tr!(language, "log-opens-anyway")), None);
            }
        }
        self.open(Destination::Play(Box::new(save)));
    }

    /// Opens the dialog for loading a game.
    pub fn open_load(&mut self) {
        self.choose_file(FileKind::Save);
    }

    pub fn choose_file(&mut self, kind: FileKind) {
        self.dialog = Some(Dialog::Load(Load::new(&self.library, kind)));
    }

    /// Opens the dialog for saving a game.
    pub fn open_save(&mut self, save: &Save) {
        self.save_as(FileKind::Save, self.language().turn(save.game.state().turn()), save.to_text());
    }

    /// Opens the dialog for writing any file, with a name to offer.
    pub fn save_as(&mut self, kind: FileKind, name: String, text: String) {
        self.dialog = Some(Dialog::SaveAs(SaveAs::new(kind, name, text)));
    }

    /// Writes an autosave, and says so if that fails.
    pub fn autosave(&mut self, save: &Save) {
        if let Err(error) = self.library.autosave(save) {
            self.warn(
                tr!(self.language(), "save-autosave-failed", error = self.language().file_error(&error)),
                None,
            );
        }
    }

    /// Opens a file on the screen that suits it, or says what is wrong with it.
    pub fn open_file(&mut self, source: Result<Source, FileError>) {
        let kind = source.as_ref().ok().and_then(|source| source.kind().ok());
        let opened = source.and_then(|source| match kind {
            Some(FileKind::Position) => read_position(&source, &self.scenario).map(|(_, setup)| {
                self.back_to_title();
                self.open(Destination::Editor { opened: Some(Box::new(setup)) });
            }),
            Some(FileKind::BattleSave) => BattleSave::read(&source).map(|save| {
                self.back_to_title();
                self.open(Destination::Battle { save: Box::new(save), guided: false });
            }),
            Some(FileKind::Battle) => read_battle(&source).map(|setup| {
                self.back_to_title();
                self.open(Destination::Battles { opened: Some(setup) });
            }),
            _ => Save::read(&source).map(|save| self.resume(save)),
        });
        if let Err(error) = opened {
            let lost_game =
                !matches!(kind, Some(FileKind::Position | FileKind::Battle | FileKind::BattleSave))
                    && !matches!(error.cause(), Some(ReadError::WrongKind { .. }));
            let instead = lost_game
                .then(|| self.library.last_good_autosave())
                .flatten()
                .map(|found| Box::new(found.save));
            self.dialog = Some(Dialog::Faulty(Faulty { error, instead }));
        }
    }

    /// The real war on a scenario's map, if there is one. A faulty file is reported once.
    pub fn history(&mut self, scenario: &Arc<Scenario>) -> Option<Arc<History>> {
        if !self.history.as_ref().is_some_and(|(read_for, _)| Arc::ptr_eq(read_for, scenario)) {
            let history = self.library.history(scenario).map_err(|error| self.report(&error));
            self.history = Some((Arc::clone(scenario), history.ok().flatten().map(Arc::new)));
        }
        self.history.as_ref()?.1.clone()
    }

    /// Opens a save in the replay screen.
    pub fn replay_file(&mut self, source: Result<Source, FileError>) {
        match source.and_then(|source| Save::read(&source)) {
            Ok(save) => self.open(Destination::Replay { game: Box::new(save.game), caption: None }),
            Err(error) => self.report(&error),
        }
    }

    /// Opens a file that has been dropped on the window.
    pub(super) fn take_dropped_file(&mut self, egui: &egui::Context) {
        let Some(file) =
            egui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)).into_iter().next()
        else {
            return;
        };
        self.dialog = None;
        self.open_file(match (file.bytes, file.path) {
            (None, Some(path)) => self.library.read(&path),
            (bytes, _) => Source::new(file.name, bytes.unwrap_or_default()),
        });
    }
}
