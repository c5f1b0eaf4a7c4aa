//! The tool that measures and tunes the computer players. It is no part of the game.

mod battles;
mod choices;
mod contest;
mod history;
mod operations;
mod plans;
mod player;
mod record;
mod train;
mod tune;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Parser, Subcommand};

use self::plans::FixedPlan;
use self::player::Player;
use crate::ai::operation::Style;
use crate::campaign::Scenario;
use crate::store::{FileKind, Library, STANDARD};
use crate::text::Language;

/// Measures and tunes the computer players.
///
/// A PLAYER is a level, with any weights or budgets changed after it: `officer,budget=200,pressure=9`.
/// `officer,plan=N` follows the Nth of the fixed plans, counted from 0.
#[derive(Parser)]
#[command(name = "cargo lab")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    /// A scenario's file or name.
    #[arg(long, global = true, default_value = STANDARD)]
    scenario: PathBuf,
    /// Changes an option or figure of the scenario.
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// The first game's seed; the others follow it.
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(Subcommand)]
enum Task {
    /// Pairs of games with the sides swapped, won by whoever as Nationalist ends the war sooner.
    Match { first: String, second: String, pairs: u64 },
    /// How wars between two players end, and their slowest player turn.
    Balance { nationalist: String, republican: String, games: u64 },
    /// Wars beside the real one, season by season: the towns on their real side, the will and the forces.
    History { nationalist: String, republican: String, games: u64 },
    /// Each choice of each political event, set against the others in the same wars.
    Choices { player: String, games: u64 },
    /// Every fixed plan, played by the officer against a player.
    Plans { player: String, games: u64 },
    /// One war, with its orders and boards as text.
    Watch { nationalist: String, republican: String },
    /// So many fights of each odds column as tactical battles, beside what the die would give.
    Battles {
        fights: usize,
        /// Only these columns, such as 1:2.
        odds: Vec<String>,
    },
    /// Pairs of an operation between two of its players: officer, general, random, still, no-supply or no-rest.
    Operation { name: PathBuf, first: String, second: String, pairs: u64 },
    /// The clashes of so many runs of an operation, fought as battles beside their quick results.
    Clashes { name: PathBuf, runs: u64 },
    /// Trains the general's network by self-play, going on from the one in a file if there is one.
    Train { file: PathBuf, rounds: u64 },
    /// Improves a searching player's weights by self-play, and prints them.
    Tune { player: String, rounds: u64 },
}

/// Runs the tool on this process's arguments.
pub fn run() -> ExitCode {
    let Arguments { task, scenario, set, seed } = Arguments::parse();
    let settings = set.iter().map(|setting| setting.split_once('=').unwrap_or((setting, "true")));
    let library = Library::on_disk();
    let scenario =
        library.find(FileKind::Scenario, &scenario).and_then(|source| library.read_scenario(&source, None));
    let scenario = scenario
        .map_err(|error| Language::English.file_error(&error))
        .and_then(|sc| sc.with(settings).map_err(|error| Language::English.setting_error(&error)));
    match scenario.and_then(|sc| task.run(&Arc::new(sc), seed)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

impl Task {
    fn run(self, sc: &Arc<Scenario>, seed: u64) -> Result<(), String> {
        let player = |text: String| Player::parse(sc, &text);
        let operation = |name: PathBuf| {
            Library::on_disk().operation(&name).map_err(|error| Language::English.file_error(&error))
        };
        let style = |name: String| {
            Style::ALL.into_iter().find(|style| style.name() == name).ok_or(format!("no player {name}"))
        };
        match self {
            Self::Operation { name, first, second, pairs } => {
                operations::pairs(&operation(name)?, [style(first)?, style(second)?], seed..seed + pairs)
            }
            Self::Clashes { name, runs } => operations::clashes(&operation(name)?, seed..seed + runs),
            Self::Match { first, second, pairs } => {
                contest::pairs(sc, &player(first)?, &player(second)?, seed..seed + pairs)
            }
            Self::Balance { nationalist, republican, games } => {
                contest::balance(sc, &player(nationalist)?, &player(republican)?, seed..seed + games)
            }
            Self::History { nationalist, republican, games } => {
                history::history(sc, [&player(nationalist)?, &player(republican)?], seed..seed + games)?
            }
            Self::Choices { player: text, games } => choices::choices(sc, &player(text)?, seed..seed + games),
            Self::Plans { player: text, games } => {
                let player = player(text)?;
                FixedPlan::all().for_each(|plan| contest::plan(sc, plan, &player, seed..seed + games))
            }
            Self::Watch { nationalist, republican } => {
                watch::watch(sc, &player(nationalist)?, &player(republican)?, seed)
            }
            Self::Battles { fights, odds } => battles::battles(sc, fights, &odds, seed),
            Self::Train { file, rounds } => train::train(sc, &file, rounds, seed)
                .map_err(|error| format!("{}: {error}", file.display()))?,
            Self::Tune { player: text, rounds } => tune::tune(sc, player(text)?, rounds, seed),
        }
        Ok(())
    }
}
