//! The public API, used as a bot would use it. What is tested here must keep working in every release.

use frente::{Computer, Decision, Error, Game, Level, Phase, Season, Side, Supply, Victory};

fn play(game: &mut Game, orders: &[&str]) -> Result<(), Error> {
    orders.iter().try_for_each(|order| game.play(&game.order(order)?))
}

#[test]
fn the_opening_is_as_the_scenario_sets_it_up() {
    let game = Game::new(1);
    assert_eq!((game.turn().season(), game.turn().year()), (Season::Summer, 1936));
    assert_eq!((game.side(), game.phase(), game.decision()), (Side::Nationalist, Phase::Movement, None));
    assert_eq!((game.brps(Side::Nationalist), game.brps(Side::Republican)), (10, 0));
    let (hexes, units) = (game.hexes(), game.units());
    assert_eq!((hexes.len(), units.len()), (57, 25));
    let madrid = hexes.iter().find(|hex| hex.name == "Madrid").unwrap();
    assert!(madrid.victory_city && madrid.holder == Side::Republican && madrid.neighbours.len() == 6);
    let falangist = units.iter().find(|unit| unit.id == "falangist.1").unwrap();
    assert_eq!((falangist.hex.as_str(), falangist.supply), ("Z9", Supply::Unsupplied));
}

#[test]
fn a_refusal_gives_its_rule_and_changes_nothing() {
    let mut game = Game::new(1);
    let before = game.to_save();
    assert_eq!(play(&mut game, &["move falangist.1 Z8"]).unwrap_err().rule(), Some("4.4"));
    assert!(game.order("move legion.1 Sevila").unwrap_err().to_string().contains("Sevilla"));
    assert_eq!(game.to_save(), before);
}

#[test]
fn the_defender_is_asked_in_the_attacker_s_turn() -> Result<(), Error> {
    let mut game = Game::new(1);
    play(&mut game, &["move legion.1 Sevilla", "end", "attack Córdoba legion.1"])?;
    assert_eq!((game.side(), game.decider()), (Side::Nationalist, Some(Side::Republican)));
    assert_eq!(game.decision(), Some(Decision::Defend));
    assert!(game.legal_orders().contains(&game.order("pass")?));
    Ok(())
}

#[test]
fn a_saved_war_ends_as_the_unsaved_one_does() -> Result<(), Error> {
    let mut game = Game::with_settings(3, &[("winter-level", "7")])?;
    let (mut copy, mut computer) = (game.clone(), Computer::new(Level::Recruit, 3));
    for count in 1.. {
        let Some(order) = computer.choose(&game) else { break };
        game.play(&order)?;
        copy.play(&order)?;
        if count % 200 == 0 {
            copy = Game::from_save(copy.to_save())?;
        }
    }
    assert!(game.outcome().is_some());
    assert_eq!(copy.to_save(), game.to_save());
    Ok(())
}

#[test]
fn a_republic_that_is_left_alone_wins() -> Result<(), Error> {
    let mut game = Game::new(1).imagine(2);
    // The last legal order is `end`, but for the losses in the hexes that the set-up leaves mixed (3.5).
    while let Some(order) = game.legal_orders().pop() {
        game.play(&order)?;
    }
    let ending = game.play_out(Level::Random, Level::Random, 1).unwrap();
    assert_eq!((ending.orders, ending.outcome.victory), (0, Victory::RepublicanDecisive));
    assert_eq!((ending.outcome.turn.to_string().as_str(), ending.outcome.surrender()), ("Fall 1939", None));
    Ok(())
}

#[test]
fn a_bot_can_share_a_game_between_threads() {
    let (game, mut computer) = (Game::new(1), Computer::new(Level::Recruit, 1));
    let think = || game.order("no order").map_err(|error| (error, computer.choose(&game)));
    let (error, order) = std::thread::scope(|scope| scope.spawn(think).join()).unwrap().unwrap_err();
    assert!(error.rule().is_none() && order.is_some());
}

#[test]
fn each_level_opens_as_released() -> Result<(), Error> {
    // What the command line derives for the Nationalists from the seed 1.
    const SEED: u64 = 0xE4D9_7177_1B65_2C20;
    for (level, opening) in [
        (Level::Random, "move n-reg.7 U14; move legion.1 Y8; stage german-air.1 R12; move moroccan.1 X8"),
        (Level::Recruit, "move n-reg.3 R13; move legion.1 Z8; move n-reg.4 U15; move n-reg.6 T13"),
        (Level::Officer, "move legion.1 Z8; move n-reg.4 U13; move moroccan.1 W10; move n-reg.3 S13"),
        (Level::General, "move legion.1 Y8 Z8; move n-reg.3 S13; move n-reg.4 U13; move moroccan.1 W9"),
    ] {
        let (mut game, mut computer) = (Game::new(1), Computer::new(level, SEED));
        for expected in opening.split("; ") {
            let order = computer.choose(&game).unwrap();
            assert_eq!(order.to_string(), expected, "the {level}");
            game.play(&order)?;
        }
    }
    Ok(())
}
