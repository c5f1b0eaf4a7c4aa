//! The last study, which is stored as it is played, and what becomes of it when another begins.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::Wars;
use super::open_study::OpenStudy;
use super::results::{Page, Results};
use crate::store::{FileKind, Library, Manifest, StoredStudy, StudyError, StudyFolder};
use crate::text::tr;
use crate::ui::kit;
use crate::ui::shell::Shell;
use crate::ui::study::export::{self, Exported};

fn folder(library: &Library) -> PathBuf {
    library.folder(FileKind::Study).join("last")
}

/// The last study, as it is stored and as the screen shows it.
pub fn read(shell: &mut Shell) -> Result<Option<(StoredStudy, OpenStudy)>, StudyError> {
    match shell.library.stored_study(&folder(&shell.library)) {
        Err(StudyError::File(error)) if error.is_not_found() => Ok(None),
        stored => stored.and_then(|stored| OpenStudy::read(shell, &stored).map(|open| Some((stored, open)))),
    }
}

/// A study that is about to be played, with the folder held for it.
pub struct NextStudy {
    manifest: Manifest,
    folder: Result<StudyFolder, StudyError>,
    /// What is in the folder, which another window or screen may have put there.
    last: Result<Option<(StoredStudy, OpenStudy)>, StudyError>,
}

impl NextStudy {
    /// The studies with wars that would be lost: the one on the screen, and the stored one if it has others.
    fn displaces<'a>(&'a self, shown: Option<&'a OpenStudy>) -> Vec<&'a OpenStudy> {
        let is_shown = |last: &OpenStudy| {
            shown.is_some_and(|it| last.leads_to(&it.manifest) && last.done() <= it.done())
        };
        let last = self.last.iter().flatten().map(|(_, last)| last).filter(|last| !is_shown(last));
        shown
            .into_iter()
            .chain(last)
            .filter(|it| it.done() > it.exported && !it.leads_to(&self.manifest))
            .collect()
    }
}

/// Writes a study's files into a new folder, or downloads them.
pub fn export(shell: &mut Shell, study: &OpenStudy, exported: &mut Option<Exported>) -> bool {
    let name = match study.design().cases().last().and_then(|case| case.what_if.as_ref()) {
        _ if study.design().is_ranking() => "all-what-ifs",
        what_if => what_if.map_or("wars", |it| &it.id),
    };
    let written = export::write(&shell.library, name, &study.files(shell.language()));
    written.map(|dialog| *exported = dialog).map_err(|error| shell.report(&error)).is_ok()
}

impl Wars {
    /// Plays a study, or goes on with it. If that would displace another, it asks first.
    pub(super) fn play(&mut self, shell: &mut Shell, manifest: Manifest) {
        let folder = shell.library.lock_study(&folder(&shell.library));
        if let Err(StudyError::InUse(_)) = folder {
            return shell.warn(tr!(shell.language(), "wars-in-use"), None);
        }
        let next = NextStudy { manifest, folder, last: read(shell) };
        if next.last.is_ok() && next.displaces(self.study.as_ref()).is_empty() {
            self.begin(shell, next);
        } else {
            self.next = Some(next);
        }
    }

    fn begin(&mut self, shell: &mut Shell, NextStudy { manifest, folder, last }: NextStudy) {
        let is_empty = matches!(last, Ok(None));
        let (stored, last) = last.ok().flatten().filter(|(_, last)| last.leads_to(&manifest)).unzip();
        let writer = folder.and_then(|folder| {
            if stored.is_none() && !is_empty {
                folder.discard()?;
            }
            folder.begin(&manifest, &manifest.range(), stored.as_ref())
        });
        let shown = self.study.take().filter(|shown| shown.leads_to(&manifest));
        let longest = last.into_iter().chain(shown).max_by_key(OpenStudy::done);
        let mut study = longest.unwrap_or_else(|| OpenStudy::new(shell, manifest.clone()));
        study.manifest = manifest;
        study.play(writer);
        self.show_study(study);
    }

    pub(super) fn show_study(&mut self, study: OpenStudy) {
        let scenario = &study.design().origin.scenario;
        if !Arc::ptr_eq(scenario, &self.results.scenario) {
            self.results = Results::new(scenario, self.results.page);
        }
        if study.design().is_ranking() {
            self.results.page = Page::AllWhatIfs;
        } else if self.results.page == Page::AllWhatIfs {
            self.results.page = Page::Survival;
        }
        self.study = Some(study);
    }

    /// The dialog that asks what to do with the study that the next would displace.
    pub(super) fn ask_to_replace(&mut self, egui: &Context, shell: &mut Shell) {
        let (language, Some(next)) = (shell.language(), &self.next) else { return };
        let (displaced, mut agreed) = (next.displaces(self.study.as_ref()), false);
        let dismissed = kit::modal(egui, "replace-study", &tr!(language, "wars-replace"), 520.0, |ui| {
            ui.label(tr!(language, "wars-replace-about"));
            kit::card(ui, |ui| {
                for study in &displaced {
                    ui.label(study.words(language).answer());
                    kit::note(ui, language.method(study.design(), &study.findings));
                }
                next.last.as_ref().err().map(|error| kit::note(ui, language.study_error(error)));
            });
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                if next.last.is_ok()
                    && kit::primary(ui, "replace-study.export", tr!(language, "wars-replace-export"))
                {
                    agreed = displaced.iter().all(|study| export(shell, study, &mut self.exported));
                }
                agreed |= kit::button(ui, "replace-study.discard", tr!(language, "wars-replace-discard"));
            });
        });
        if let Some(next) = self.next.take_if(|_| agreed || dismissed).filter(|_| agreed) {
            self.begin(shell, next);
        }
    }
}
