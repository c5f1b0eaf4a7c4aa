//! The tool that measures and tunes the campaign's computer players. It is no part of the game.

mod contest;
mod player;
mod record;
mod train;
mod tune;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::player::{FixedPlan, Player};
use crate::campaign::Scenario;

/// Measures and tunes the campaign's computer players.
///
/// A PLAYER is a level, with any weights or budgets changed after it: `officer,budget=200,pressure=9`.
/// `officer,plan=N` follows the Nth of the fixed plans, counted from 0.
#[derive(Parser)]
#[command(name = "cargo lab")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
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
    Match { first: Player, second: Player, pairs: u64 },
    /// How wars between two players end, and their slowest player turn.
    Balance { nationalist: Player, republican: Player, games: u64 },
    /// Every fixed plan, played by the officer against a player.
    Plans { player: Player, games: u64 },
    /// One war, with its orders and boards as text.
    Watch { nationalist: Player, republican: Player },
    /// Trains the general's network by self-play, going on from the one in a file if there is one.
    Train { file: PathBuf, rounds: u64 },
    /// Improves a searching player's weights by self-play, and prints them.
    Tune { player: Player, rounds: u64 },
}

/// Runs the tool on this process's arguments.
pub fn run() -> ExitCode {
    let Arguments { task, set, seed } = Arguments::parse();
    let settings = set.iter().map(|setting| setting.split_once('=').unwrap_or((setting, "true")));
    let sc = match Scenario::standard().with(settings) {
        Ok(scenario) => scenario,
        Err(error) => {
            eprintln!("{error:?}");
            return ExitCode::FAILURE;
        }
    };
    match task {
        Task::Match { first, second, pairs } => contest::pairs(&sc, &first, &second, seed..seed + pairs),
        Task::Balance { nationalist, republican, games } => {
            contest::balance(&sc, &nationalist, &republican, seed..seed + games)
        }
        Task::Plans { player, games } => {
            FixedPlan::all().for_each(|plan| contest::plan(&sc, plan, &player, seed..seed + games))
        }
        Task::Watch { nationalist, republican } => watch::watch(&sc, &nationalist, &republican, seed),
        Task::Train { file, rounds } => {
            if let Err(error) = train::train(&sc, &file, rounds, seed) {
                eprintln!("{}: {error}", file.display());
                return ExitCode::FAILURE;
            }
        }
        Task::Tune { player, rounds } => tune::tune(&sc, player, rounds, seed),
    }
    ExitCode::SUCCESS
}
