//! What `study` writes and prints.

use std::path::Path;

use super::{failure, history, write_keeping_copy};
use crate::cli::{Console, Done, Failure};
use crate::store::{Manifest, REPORT, StoredStudy, StudyError, StudyWriter};
use crate::study::{Design, Findings, History, Seeds, Trial};
use crate::text::{Report, StudyWords, tr};

/// The folder that `--out` names, and the sum of the trials that have gone into it.
pub struct Output<'a> {
    console: &'a Console,
    path: &'a Path,
    design: &'a Design,
    history: Option<History>,
    findings: Findings,
    pub writer: StudyWriter,
}

impl<'a> Output<'a> {
    /// Also gives what the folder had of this study.
    pub fn open(
        console: &'a Console,
        path: &'a Path,
        study: &'a Manifest,
        seeds: &Seeds,
    ) -> Result<(Self, Option<StoredStudy>), Failure> {
        let failed = |error| failure(console, &error);
        let folder = console.library.lock_study(path).map_err(failed)?;
        let mut earlier = folder.earlier(study).map_err(failed)?;
        let writer = folder.begin(study, seeds, earlier.as_ref()).map_err(failed)?;
        if let Some(backup) = &writer.backup {
            console.warn(tr!(console.language, "study-backed-up", path = backup.display().to_string()));
            earlier.iter_mut().for_each(|earlier| earlier.folder = backup.clone());
        }
        let (design, history) = (&study.design, history(console, &study.design.origin.scenario));
        let findings = Findings::new(design, history.as_ref());
        Ok((Self { console, path, design, history, findings, writer }, earlier))
    }

    pub fn add(&mut self, trial: Result<Trial, StudyError>) -> Done {
        let added = trial.and_then(|trial| self.writer.add(&trial).map(|()| self.findings.add(&trial)));
        let language = self.console.language;
        added.map_err(|error| {
            Failure::Refused(format!(
                "{}\n{}",
                language.study_error(&error),
                tr!(language, "study-can-go-on")
            ))
        })
    }

    pub fn finish(self) -> Done {
        let Self { console, path, design, history, findings, mut writer } = self;
        let (language, origin) = (console.language, console.library.origin(&design.origin, &design.given));
        let words = StudyWords { language, design, findings: &findings, origin: &origin };
        let report = Report { words, history: history.as_ref() };
        write_keeping_copy(console, &path.join(REPORT), &report.html())?;
        writer.finish().map_err(|error| failure(console, &error))?;
        let written = tr!(language, "study-written", path = path.join(REPORT).display().to_string());
        console.say_all(report.lines().into_iter().chain([written]))
    }
}
