//! `legal`, `order` and `auto`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{Console, Done, Failure, args, show};
use crate::ai::{Level, players};
use crate::campaign::{Event, Game, Order, Refusal, Scenario};
use crate::dice::{Die, Seed};
use crate::side::BySide;
use crate::store::Player;
use crate::text::{printable, tr};

/// List the legal orders, one a line
#[derive(Debug, Args)]
#[command(after_help = "Where units can be combined in very many ways, a useful selection is listed.

Examples:
  frente legal war.ron | grep attack")]
pub struct Legal {
    #[arg(value_hint = ValueHint::FilePath)]
    save: PathBuf,
}

impl Legal {
    pub fn run(self, console: &Console) -> Done {
        let game = console.open_to_play(&self.save)?.game;
        let orders = game.state().legal_orders(game.scenario());
        console.say_all(orders.iter().map(|order| order.notation(game.scenario())))
    }
}

/// Play orders, all or none, and print what happened
#[derive(Debug, Args)]
#[command(after_help = "Orders:
  movement        move UNIT HEX... | stage UNIT HEX | counterair HEX UNITS | overrun HEX UNITS
  combat          attack HEX UNITS | invade HEX UNITS | attrit HEX
  within a fight  defend UNITS | intercept UNITS | lose UNITS | again | advance UNITS
                  occupy HEX UNITS | retreat UNIT HEX | pass
  construction    build KIND HEX | promote UNIT
  redeployment    redeploy UNIT HEX | rail UNIT HEX | ship UNIT HEX | stage UNIT HEX
  any phase       end
  the Brigades    withdraw | keep
A unit is its kind and number (n-reg.3), a hex its number or name (V12, madrid); commas join UNITS.

Examples:
  frente order war.ron 'move legion.1 sevilla' 'move moroccan.1 Y8' end
  frente order war.ron --dice 4 'attack cordoba legion.1,moroccan.1'")]
pub struct Orders {
    #[arg(value_hint = ValueHint::FilePath)]
    save: PathBuf,
    /// The next rolls, if you throw real dice; any more that are needed come from the seed
    #[arg(long, value_name = "3,5,...", value_parser = dice)]
    dice: Vec<TypedDice>,
    /// One order in each argument, so put each in quotes
    #[arg(value_name = "ORDER", required = true)]
    orders: Vec<String>,
}

#[derive(Clone, Debug)]
struct TypedDice(Vec<Die>);

fn dice(text: &str) -> Result<TypedDice, &'static str> {
    let die = |pips: &str| pips.parse::<u8>().ok().and_then(|pips| Die::try_from(pips).ok());
    let dice = text.split([',', ' ']).filter(|pips| !pips.is_empty()).map(die);
    dice.collect::<Option<_>>().map(TypedDice).ok_or("a die shows 1 to 6")
}

impl Orders {
    pub fn run(self, console: &Console) -> Done {
        let mut save = console.open_to_play(&self.save)?;
        let (mut dice, mut events) = (self.dice.into_iter().flat_map(|typed| typed.0), Vec::new());
        for (index, text) in self.orders.iter().enumerate() {
            let game = &mut save.game;
            let played = parse(console, game.scenario(), text).and_then(|order| {
                game.play_with(order, &mut dice)
                    .map_err(|refusal| refused(console, game.scenario(), text, &refusal))
            });
            events.extend(played.map_err(|failure| match failure {
                Failure::Refused(cause) if index > 0 => {
                    Failure::Refused(format!("{cause}\n{}", tr!(console.language, "cli-none-played")))
                }
                other => other,
            })?);
        }
        console.library.save(&self.save, &save)?;
        report(console, &save.game, &events)
    }
}

pub fn parse(console: &Console, scenario: &Scenario, text: &str) -> Result<Order, Failure> {
    Order::parse(scenario, text).map_err(|error| about(text, &console.words(scenario).misreading(&error)))
}

pub fn refused(console: &Console, scenario: &Scenario, text: &str, refusal: &Refusal) -> Failure {
    about(text, &console.words(scenario).refusal(refusal))
}

pub fn about(order: &str, cause: &str) -> Failure {
    let order: String = order.trim().chars().take(200).collect();
    Failure::Refused(printable(&format!("\"{order}\": {cause}")))
}

fn report(console: &Console, game: &Game, events: &[Event]) -> Done {
    console.say_all(show::events(console, game.scenario(), events).chain(show::status(console, game)))
}

/// Let the computer play whoever must decide, to the end of this player turn
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  frente auto war.ron
  frente auto war.ron --level recruit --turns 28")]
pub struct Auto {
    #[arg(value_hint = ValueHint::FilePath)]
    save: PathBuf,
    /// How well it plays [default: the level that the save gives that side, or else officer]
    #[arg(long, value_name = "L", ignore_case = true, value_parser = args::level())]
    level: Option<Level>,
    /// How many player turns to finish; a game turn has two
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    turns: u32,
}

impl Auto {
    pub fn run(self, console: &Console) -> Done {
        let mut save = console.open_to_play(&self.save)?;
        let level = |side| match (self.level, save.terms.players[side]) {
            (Some(level), _) | (None, Player::Computer(level)) => level,
            (None, Player::Human) => Level::Officer,
        };
        let game = &mut save.game;
        // A game played through from its start is the one that `simulate` plays with its seed.
        let ai_seed = Seed(game.dice().seed().0 ^ (game.log().len() as u64) << 32);
        let (mut computers, mut events) = (players(BySide::from_fn(level), ai_seed), Vec::new());
        let player_turn = |game: &Game| (game.state().turn(), game.state().side());
        let mut turns_left = self.turns;
        while turns_left > 0
            && let Some(side) = game.state().decider()
            && let Some(order) = computers[side].choose(game.scenario(), game.state())
        {
            let before = player_turn(game);
            let played = game.play_events(order);
            let scenario = game.scenario();
            events.extend(
                played.map_err(|refusal| refused(console, scenario, &order.notation(scenario), &refusal))?,
            );
            turns_left -= u32::from(player_turn(game) != before);
        }
        console.library.save(&self.save, &save)?;
        report(console, &save.game, &events)
    }
}
