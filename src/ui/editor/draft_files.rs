//! The editor's work in the user folder: a numbered position file for each draft, the highest being the one in hand.

use std::path::PathBuf;

use crate::campaign::{Position, Setup, State};
use crate::store::{FileError, FileKind, ReadError, Source, position_text};
use crate::ui::shell::Shell;

pub struct DraftFiles {
    /// The drafts that others have replaced, oldest first.
    pub earlier: Vec<Setup>,
    /// The draft in hand, as last kept.
    kept: Setup,
    /// Its file and text, once it has them.
    file: Option<(PathBuf, String)>,
}

impl DraftFiles {
    /// If the last draft cannot be read, that is reported and its file is left alone.
    pub fn read(shell: &mut Shell) -> Self {
        let mut drafts = Self { earlier: Vec::new(), kept: opening(shell), file: None };
        let mut paths: Vec<_> = numbered(shell).into_iter().map(|(_, path)| path).collect();
        let Some(last) = paths.pop() else {
            // Version 1.0 kept its draft among the user's positions.
            let old = shell.library.read(&shell.library.path(FileKind::Position, "editor"));
            drafts.kept = old.and_then(|source| read(&source, shell)).unwrap_or(drafts.kept);
            return drafts;
        };
        for source in paths.iter().filter_map(|path| shell.library.read(path).ok()) {
            drafts.earlier.extend(read(&source, shell).ok().filter(|setup| !drafts.earlier.contains(setup)));
        }
        match shell.library.read(&last).and_then(|source| Ok((read(&source, shell)?, source))) {
            Ok((setup, source)) => {
                (drafts.kept, drafts.file) = (setup, Some((last, source.text().to_owned())))
            }
            Err(error) => shell.report(&error),
        }
        drafts
    }

    pub fn kept(&self) -> &Setup {
        &self.kept
    }

    /// Writes the draft in hand if it has changed.
    pub fn keep(&mut self, shell: &Shell, setup: &Setup) -> Result<(), FileError> {
        if *setup == self.kept {
            return Ok(());
        }
        self.kept = setup.clone();
        // Another window may have written its own work there.
        let is_ours =
            |(path, text): &&(PathBuf, String)| shell.library.read(path).is_ok_and(|it| it.text() == text);
        let path =
            self.file.as_ref().filter(is_ours).map_or_else(|| next_path(shell), |(path, _)| path.clone());
        let text = position_text(&Position::of(&shell.scenario, setup));
        shell.library.write(&path, &text)?;
        self.file = Some((path, text));
        Ok(())
    }

    /// Leaves the draft in hand in its file, unless it holds nothing new. Says whether it did.
    pub fn set_aside(&mut self, shell: &Shell) -> bool {
        let is_new = self.kept != opening(shell) && !self.earlier.contains(&self.kept);
        if is_new {
            self.earlier.push(self.kept.clone());
            self.file = None;
        }
        is_new
    }
}

/// The scenario's opening, with the first income in hand, since a position adds none.
pub fn opening(shell: &Shell) -> Setup {
    State::opening(&shell.scenario).to_setup()
}

fn read(source: &Source, shell: &Shell) -> Result<Setup, FileError> {
    source.read(FileKind::Position, |position: Position| {
        position.draft(&shell.scenario).map_err(|errors| source.locate(errors, ReadError::Campaign))
    })
}

fn numbered(shell: &Shell) -> Vec<(u32, PathBuf)> {
    let files = shell.library.list_in(&shell.library.editor_folder()).into_iter();
    let mut drafts: Vec<_> = files
        .filter_map(|file| Some((file.name().strip_prefix("draft-")?.parse().ok()?, file.path)))
        .collect();
    drafts.sort();
    drafts
}

fn next_path(shell: &Shell) -> PathBuf {
    let last = numbered(shell).last().map_or(0, |&(number, _)| u64::from(number));
    shell.library.editor_folder().join(format!("draft-{}.ron", last + 1))
}
