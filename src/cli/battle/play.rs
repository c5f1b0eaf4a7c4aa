//! `battle play`: a battle at the keyboard.

use std::io::{BufRead, stdin};
use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use super::open_battle::OpenBattle;
use super::show;
use crate::battle::Battle;
use crate::cli::{Console, Done, Failure};
use crate::dice::Seed;
use crate::side::{BySide, Side};
use crate::store::{BattleSave, FileKind, read_battle};
use crate::text::tr;

#[derive(Debug, Args)]
pub struct Play {
    /// A battle's name, the path of its file, or a save, which is written back at the end
    name: PathBuf,
    /// The side that you play; the computer has the other [default: the attacker]
    #[arg(long, ignore_case = true)]
    side: Option<Seat>,
    /// The number from which a new battle's dice follow
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Save the battle here when you stop
    #[arg(short, long, value_name = "SAVE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Seat {
    Nationalist,
    Republican,
    Both,
}

impl Play {
    pub fn run(self, console: &Console) -> Done {
        let source = console.library.find(FileKind::Battle, &self.name)?;
        let resumed = matches!(source.kind()?, FileKind::Save | FileKind::BattleSave);
        let mut open = if resumed {
            OpenBattle::open(console, &self.name)?
        } else {
            let battle = Battle::new(read_battle(&source)?, Seed(self.seed));
            let attacker = battle.state().setup().file.attacker;
            OpenBattle::Alone(BattleSave { battle, computer: BySide::from_fn(|side| side != attacker) })
        };
        let computer = match (self.side, &open) {
            (Some(Seat::Nationalist), _) => BySide::from_fn(|side| side == Side::Republican),
            (Some(Seat::Republican), _) => BySide::from_fn(|side| side == Side::Nationalist),
            (Some(Seat::Both), _) => BySide::default(),
            (None, OpenBattle::Alone(save)) => save.computer,
            (None, OpenBattle::War(save, _)) => save.terms.computer(),
        };
        if let OpenBattle::Alone(save) = &mut open {
            save.computer = computer;
        }
        if let Some(output) = &self.output {
            console.make_way(output)?;
        }
        // Whatever ends the talk, the battle is saved.
        let talked = talk(console, &mut open, computer);
        let told = open.battle().events().len();
        open.close(console, self.output.as_deref().or(resumed.then_some(&*self.name)), told).and(talked)
    }
}

fn talk(console: &Console, open: &mut OpenBattle, computer: BySide<bool>) -> Done {
    let language = console.language;
    let mut told = open.battle().events().len();
    console.say_all(show::position(language, open.battle().state()))?;
    console.say(tr!(language, "battle-cli-help"))?;
    let mut lines = stdin().lock().split(b'\n').map_while(Result::ok);
    loop {
        open.auto(|state| computer[state.decider()]);
        if open.battle().events().len() != told {
            console.say_all(show::news(language, open.battle(), told))?;
            told = open.battle().events().len();
        }
        let Some(line) = open.battle().state().verdict().is_none().then(|| lines.next()).flatten() else {
            return Ok(());
        };
        let line = String::from_utf8_lossy(&line).trim().to_lowercase();
        let answered = match line.split_once(' ').unwrap_or((&line, "")) {
            ("", _) => Ok(()),
            ("quit", _) => return Ok(()),
            ("help", _) => {
                console.say(format_args!("{}\n\n{}", tr!(language, "battle-cli-help"), super::ORDERS))
            }
            ("show", _) => console.say_all(show::position(language, open.battle().state())),
            ("legal", _) => console.say_all(open.battle().state().legal().iter().map(ToString::to_string)),
            ("odds", order) => open.odds(console, order).and_then(|lines| console.say_all(lines)),
            ("undo", _) => open
                .battle_mut()
                .undo()
                .then_some(())
                .ok_or_else(|| Failure::Refused(tr!(language, "battle-cli-no-undo"))),
            ("auto", _) => {
                let side = open.battle().state().decider();
                open.auto(|state| state.decider() == side);
                Ok(())
            }
            _ => open.order(console, &line),
        };
        match answered {
            Err(Failure::Refused(cause)) => console.warn(cause),
            other => other?,
        }
    }
}
