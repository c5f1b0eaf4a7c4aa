//! What every subcommand has to hand: the language, the user's files, and the two output streams.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::campaign::Scenario;
use crate::store::{BattleSave, FileError, Library, ReadError, Recap, Save, Source, audit};
use crate::text::{Language, Naming, Words, tr};

pub type Done = Result<(), Failure>;

/// Why a command stopped short.
#[derive(Debug)]
pub enum Failure {
    /// Exit status 1.
    Refused(String),
    /// Exit status 1.
    File(FileError),
    /// Exit status 2.
    Usage(String),
    /// Whoever was reading the output has stopped, as `head` does. That is no error.
    Unread,
}

impl Failure {
    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

pub struct Console {
    pub language: Language,
    pub library: Library,
}

impl Console {
    pub fn new(language: Language) -> Self {
        Self { language, library: Library::on_disk() }
    }

    /// Words that name units and hexes as orders do.
    pub fn words<'a>(&self, scenario: &'a Scenario) -> Words<'a> {
        Words::new(self.language, scenario, Naming::Ids)
    }

    /// Writes a line, or several, to standard output.
    pub fn say(&self, text: impl Display) -> Done {
        io::stdout().lock().write_all(format!("{text}\n").as_bytes()).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::Unread,
            _ => Failure::Refused(tr!(self.language, "cli-cannot-print", why = error.to_string())),
        })
    }

    pub fn say_all(&self, lines: impl IntoIterator<Item = String>) -> Done {
        let lines: Vec<_> = lines.into_iter().collect();
        if lines.is_empty() { Ok(()) } else { self.say(lines.join("\n")) }
    }

    pub fn say_json(&self, value: &serde_json::Value) -> Done {
        self.say(format_args!("{value:#}"))
    }

    /// Writes to standard error, if that is still open.
    pub fn warn(&self, text: impl Display) {
        let _ = writeln!(io::stderr(), "{text}");
    }

    /// Loads a save. If it is past repair, the message offers the last good autosave.
    pub fn load(&self, path: &Path) -> Result<Save, Failure> {
        self.library.load(path).map_err(|error| {
            let lost =
                matches!(error.cause(), Some(ReadError::Damaged | ReadError::Truncated | ReadError::Empty));
            let Some(recovery) = lost.then(|| self.library.last_good_autosave()).flatten() else {
                return error.into();
            };
            let turn = self.language.turn(recovery.save.game.state().turn());
            let offer =
                tr!(self.language, "cli-autosave", path = recovery.path.display().to_string(), turn = turn);
            Failure::Refused(format!("{}\n{offer}", self.language.file_error(&error)))
        })
    }

    /// Loads a save to play on with, and warns if its log does not lead to it. If it does, there is a recap.
    pub fn open(&self, path: &Path) -> Result<(Save, Option<Recap>), Failure> {
        let save = self.load(path)?;
        let recap = audit(&save.game).inspect_err(|discrepancy| {
            let cause = self.language.discrepancy(save.game.scenario(), discrepancy);
            self.warn(format_args!("{}: {cause} {}", path.display(), tr!(self.language, "log-opens-anyway")));
        });
        Ok((save, recap.ok()))
    }

    /// Loads a save to give orders in. A battle under way must be fought out, or a lost one could be escaped.
    pub fn open_to_play(&self, path: &Path) -> Result<Save, Failure> {
        let (save, _) = self.open(path)?;
        if save.battle.is_some() { Err(Failure::Refused(self.battle_under_way(path))) } else { Ok(save) }
    }

    pub fn battle_under_way(&self, path: &Path) -> String {
        tr!(self.language, "cli-battle-under-way", path = path.display().to_string())
    }

    /// Keeps a copy of a file that something new is to replace: a slip of the shell's history must not cost a war.
    /// Only a game or battle that has not begun, or is over, is let go.
    pub fn make_way(&self, path: &Path) -> Done {
        let is_idle = |source: Source| match (Save::read(&source), BattleSave::read(&source)) {
            (Ok(Save { game, .. }), _) => game.log().is_empty() || game.state().outcome().is_some(),
            (_, Ok(BattleSave { battle, .. })) => {
                battle.orders_given() == 0 || battle.state().verdict().is_some()
            }
            _ => false,
        };
        let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if has_contents
            && !self.library.read(path).is_ok_and(is_idle)
            && let Some(kept) = self.library.keep_copy(path)?
        {
            self.warn(tr!(self.language, "cli-old-file-kept", path = kept.display().to_string()));
        }
        Ok(())
    }

    pub fn exit(&self, done: Done) -> ExitCode {
        let (message, status) = match done {
            Ok(()) | Err(Failure::Unread) => return ExitCode::SUCCESS,
            Err(Failure::Refused(message)) => (message, 1),
            Err(Failure::File(error)) => (self.language.file_error(&error), 1),
            Err(Failure::Usage(message)) => (message, 2),
        };
        self.warn(message);
        ExitCode::from(status)
    }
}
