//! `replay`: checks a save's log, and tells its story.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::study::{history, write_keeping_copy};
use super::{Console, Done, Failure};
use crate::game::DieSource;
use crate::store::audit;
use crate::study::{self, Given};
use crate::text::{chronicle, tr};

/// Play a save's log again from its seed, and name the first place where it does not hold
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  frente replay war.ron
  frente replay war.ron --chronicle
  frente replay war.ron --chronicle war.md")]
pub struct Replay {
    #[arg(value_name = "SAVE", value_hint = ValueHint::FilePath)]
    save: PathBuf,
    /// Write the war as a chronicle, to FILE or else to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", value_hint = ValueHint::FilePath)]
    chronicle: Option<PathBuf>,
}

impl Replay {
    pub fn run(self, console: &Console) -> Done {
        let (language, game) = (console.language, console.load(&self.save)?.game);
        let prints_chronicle = self.chronicle.as_deref() == Some(Path::new("-"));
        if let Some(path) = &self.chronicle {
            let history = history(console, game.scenario());
            let replay = study::Replay::new(&game);
            let origin = console.library.origin(&replay.case(), &Given::default());
            let text = chronicle(language, &replay, &origin, history.as_ref());
            if prints_chronicle {
                // The exit status must tell of the log, even if nobody is reading.
                let _ = console.say(text.trim_end());
            } else if path
                .canonicalize()
                .is_ok_and(|path| self.save.canonicalize().is_ok_and(|save| save == path))
            {
                return Err(Failure::Usage(tr!(language, "replay-would-overwrite")));
            } else {
                write_keeping_copy(console, path, &text)?;
            }
        }
        if let Err(discrepancy) = audit(&game) {
            let cause = language.discrepancy(game.scenario(), &discrepancy);
            return Err(Failure::Refused(format!("{}: {cause}", self.save.display())));
        }
        if prints_chronicle {
            return Ok(());
        }
        let rolls = || game.log().iter().flat_map(|entry| &entry.rolls);
        let given = rolls().filter(|roll| roll.source != DieSource::Seed).count();
        let mut lines =
            vec![tr!(language, "replay-sound", orders = game.log().len(), dice = rolls().count())];
        lines.extend((given > 0).then(|| tr!(language, "replay-given-dice", count = given)));
        let state = game.state();
        let end = state
            .outcome()
            .map_or_else(|| tr!(language, "chronicle-unfinished"), |end| language.outcome(end));
        lines.push(format!("{}: {end}", language.turn(state.turn())));
        console.say_all(lines)
    }
}
