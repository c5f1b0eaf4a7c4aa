//! The built-in history, what-ifs and later starts, and whole studies played on them.

mod against_history;
mod comparison;

use std::sync::Arc;

use super::*;
use crate::ai::Level;
use crate::campaign::{Brps, Game, Hexes, Order, Outcome, Scenario, State, Turn, Victory};
use crate::dice::Seed;
use crate::side::{BySide, Side};
use crate::store::{Library, audit};

const RECRUITS: BySide<Level> = BySide { nationalist: Level::Recruit, republican: Level::Recruit };

fn history() -> History {
    Library::in_memory().history(&Scenario::standard()).unwrap().unwrap()
}

fn turn(text: &str) -> Turn {
    text.parse().unwrap()
}

fn hexes(names: &str) -> Hexes {
    names.split(' ').map(|name| Scenario::standard().map.find(name).unwrap()).collect()
}

fn what_if(id: &str) -> WhatIf {
    let offer = Library::in_memory().what_ifs(&Scenario::standard());
    offer.sound.into_iter().find(|what_if| what_if.id == id).unwrap()
}

fn opening() -> Case {
    Case::opening(Scenario::standard())
}

/// A war from the opening, with these Nationalist hexes as each of its turns closed.
fn war_of(closes: Vec<Hexes>, surrendered: Option<Side>) -> Record {
    let sc = Scenario::standard();
    let (turn, fell) =
        (sc.calendar.first.plus(closes.len() as u16 - 1), surrendered == Some(Side::Republican));
    let victory = if fell { sc.victory.result(turn) } else { Victory::RepublicanDecisive };
    let fronts = Fronts::restored(&State::opening(&sc), closes);
    Record {
        outcome: Outcome { victory, turn, surrendered },
        split: opening().split(&fronts),
        fronts,
        built: [].into(),
        strength: BySide::default(),
        orders: 0,
    }
}

/// A war in which the Nationalists hold nothing but some hexes, each from a turn on.
fn fallen(falls: &[(&str, &str)]) -> Record {
    let (sc, mut lost, mut closes) = (Scenario::standard(), Hexes::EMPTY, Vec::new());
    for now in sc.calendar.turns() {
        falls.iter().filter(|(_, when)| turn(when) == now).for_each(|(names, _)| lost |= hexes(names));
        closes.push(lost);
        if sc.victory.cities.is_within(lost) {
            return war_of(closes, Some(Side::Republican));
        }
    }
    war_of(closes, None)
}

fn rerun(case: &Case, seed: u64) -> Game {
    let mut rerun = Rerun::new(case, RECRUITS, Seed(seed));
    while rerun.step() {}
    rerun.game().clone()
}

#[test]
fn by_the_games_own_rule_the_real_war_is_a_draw_in_spring_1939() {
    let outcome = history().outcome(&Scenario::standard()).unwrap();
    assert_eq!((outcome.surrender(), outcome.victory), (Some(turn("Spring 1939")), Victory::Draw));
}

#[test]
fn the_victory_cities_fall_in_their_real_seasons() {
    let (history, sc) = (history(), Scenario::standard());
    let real = [
        ("Bilbao", "Summer 1937"),
        ("Barcelona", "Winter 1938"),
        ("Madrid", "Spring 1939"),
        ("Valencia", "Spring 1939"),
    ];
    for (name, season) in real {
        let city = sc.map.find(name).unwrap();
        let first_lost = sc.calendar.turns().find(|&turn| history.nationalist_after(turn).contains(city));
        assert_eq!(first_lost, Some(turn(season)), "{name}");
        assert_eq!(history.fall_of(city).and_then(turn_of), first_lost, "{name}");
        assert_eq!(history.town_of(city).name, name);
    }
}

#[test]
fn the_derived_front_has_the_shape_of_the_real_one() {
    let (history, map) = (history(), &Scenario::standard().map);
    let zones = |season| {
        map.groups(map.all - history.nationalist_after(turn(season)) - hexes("Menorca")).collect::<Vec<_>>()
    };
    assert_eq!(zones("Spring 1937")[0], hexes("Oviedo Santander Bilbao"));
    assert_eq!(zones("Fall 1937").len(), 1);
    assert_eq!(zones("Spring 1938")[1], hexes("Solsona Gerona Tarragona Barcelona"));
    assert_eq!(zones("Winter 1938").len(), 1);
    assert!(zones("Spring 1939").is_empty());
    let teruel = |date: &str| history.nationalist_on(date.parse().unwrap()).meets(hexes("Teruel"));
    assert_eq!(["1938-01-07", "1938-01-08", "1938-02-22"].map(teruel), [true, false, true]);
}

#[test]
fn the_set_up_departs_from_july_1936() {
    let departures = history().departures(&Scenario::standard());
    assert!(hexes("Sevilla Córdoba Salamanca Valladolid Oviedo").is_within(departures));
    assert!(!hexes("Madrid Cádiz Zaragoza Badajoz").meets(departures));
}

#[test]
fn every_season_and_event_has_both_languages_and_every_fact_a_source() {
    let history = history();
    let summaries = Scenario::standard().calendar.turns().map(|turn| history.summary(turn).unwrap());
    let episodes = history.annals.episodes.iter().flat_map(|episode| [&episode.title, &episode.text]);
    assert!(summaries.chain(episodes).all(|text| text.has("en") && text.has("es")));
    assert!(history.annals.episodes.iter().all(|episode| !episode.sources.is_empty()));
    assert!(history.annals.towns.iter().all(|town| !town.sources.is_empty()));
}

#[test]
fn the_later_starts_follow_the_real_front_and_play_under_every_what_if() {
    let (library, sc, history) = (Library::in_memory(), Scenario::standard(), history());
    let (starts, what_ifs) = (library.later_starts(&sc).sound, library.what_ifs(&sc).sound);
    let turns: Vec<_> = starts.iter().map(|start| start.case.start.turn()).collect();
    assert_eq!(turns, ["Spring 1937", "Spring 1938", "Summer 1938"].map(turn));
    assert_eq!(what_ifs.len(), 13);
    for (start, before) in starts.iter().zip(["Winter 1936", "Winter 1937", "Spring 1938"]) {
        assert_eq!(start.case.start.board().held(Side::Nationalist), history.nationalist_after(turn(before)));
        assert!(start.case.start.status().unsupplied.is_empty(), "after {before}");
        for what_if in &what_ifs {
            assert!(start.case.under(Some(what_if)).is_ok(), "after {before}, {}", what_if.id);
        }
        assert!(rerun(&start.case, 1).state().outcome().is_some());
    }
}

#[test]
fn withheld_aid_leaves_the_map_and_never_comes() {
    let later = Library::in_memory().later_starts(&Scenario::standard()).sound.remove(1).case;
    for origin in [opening(), later] {
        let german = |case: &Case| {
            ["german-air", "german-armor"]
                .map(|id| case.scenario.roster.of_kind(case.scenario.roster.find_kind(id).unwrap()))
        };
        assert!(origin.start.board().on_map().meets(german(&origin)[0]));
        let case = origin.under(Some(&what_if("no-german-aid"))).unwrap();
        for state in [&case.start, rerun(&case, 3).state()] {
            assert!(german(&case).iter().all(|&units| !(state.board().on_map() | state.pool()).meets(units)));
        }
    }
}

#[test]
fn each_what_if_changes_what_it_says() {
    let under = |id| opening().under(Some(&what_if(id))).unwrap().scenario;
    let cost = |sc: &Scenario, id| sc.roster[sc.roster.find_kind(id).unwrap()].building.unwrap().cost;
    let fair = under("fair-soviet-prices");
    assert_eq!([cost(&fair, "soviet-armor"), cost(&fair, "soviet-air")], [Brps(3 * 2), Brps(3)]);
    assert!(under("open-frontier").sides.republican.income > Scenario::standard().sides.republican.income);
    assert_eq!(under("united-republic").blocs_split, None);
    let stay = under("brigades-stay");
    assert!(stay.brigades.is_some_and(|rule| stay.roster.factors(rule.counted) <= rule.limit));
    let harsh = under("harsh-winters");
    assert!(harsh.weather.winter_level >= harsh.figures.winter.stops_offensives);
    for (id, nation) in [("no-italian-aid", "italian"), ("no-soviet-aid", "soviet")] {
        let roster = &under(id).roster;
        assert!(
            roster
                .all
                .iter()
                .all(|unit| !roster.id(unit).starts_with(nation) || roster[unit].arrives.is_none())
        );
    }
}

#[test]
fn a_what_if_that_changes_nothing_shows_no_shift() {
    let level = Scenario::standard().weather.winter_level.to_string();
    let nothing = WhatIf::of_figures(vec![("winter-level".into(), level)]);
    let middle = Replay::new(&rerun(&opening(), 1)).game_at(150);
    for origin in [opening(), Case::new(Scenario::standard(), middle.state().clone())] {
        let design = Design::new(origin, RECRUITS, None, Some(&nothing)).unwrap();
        let mut findings = Findings::new(&design, None);
        (0..3).for_each(|seed| findings.add(&design.play(Seed(seed))));
        assert_eq!(findings.tallies[0], findings.tallies[1]);
        assert_eq!(findings.comparisons[0].shift.mean(), Some(Estimate { value: 0.0, low: 0.0, high: 0.0 }));
    }
}

#[test]
fn findings_count_what_the_wars_did() {
    let sc = Scenario::standard();
    let design = Design::new(opening(), RECRUITS, None, Some(&what_if("open-frontier"))).unwrap();
    // Bilbao falls in the second turn, and all else in the last, if the Republic surrenders.
    let war = |turns: u16, surrendered| {
        let fell = surrendered == Some(Side::Republican);
        let mut closes = vec![hexes("Bilbao"); turns.into()];
        closes[0] = Hexes::EMPTY;
        closes[usize::from(turns) - 1] |= if fell { sc.map.all } else { Hexes::EMPTY };
        war_of(closes, surrendered)
    };
    let (falls, gives_up) = (Some(Side::Republican), Some(Side::Nationalist));
    let pairs = [
        [war(4, falls), war(12, falls)],
        [war(12, falls), war(14, None)],
        [war(3, gives_up), war(13, falls)],
    ];
    let mut findings = Findings::new(&design, None);
    (0..).zip(pairs).for_each(|(seed, wars)| findings.add(&Trial { seed: Seed(seed), wars: wars.into() }));

    let base = findings.base();
    assert_eq!(base.median(&base.surrenders).unwrap().value, Some(turn("Spring 1939")));
    assert_eq!([2, 3, 11].map(|bin| base.surrenders.beyond(bin).value), [1.0, 2.0 / 3.0, 1.0 / 3.0]);
    assert_eq!([base.wins(Side::Nationalist).value, base.given_up().value], [1.0 / 3.0; 2]);
    assert_eq!(base.results.count(Victory::Draw as usize), 1);
    let (bilbao, dates) = &base.falls[0];
    assert_eq!(dates.count(1), 3);
    // Once the Nationalists have given up, Bilbao counts for the Republic again.
    assert_eq!([0, 1, 3].map(|bin| base.holds(bin, *bilbao).value), [1.0, 0.0, 1.0 / 3.0]);
    // With never as turn 15: 12 − 4, 15 − 12 and 13 − 15.
    assert_eq!(findings.comparisons[0].shift.mean().unwrap().value, (8.0 + 3.0 - 2.0) / 3.0);
}

#[test]
fn workers_in_slices_give_the_study_that_one_thread_does() {
    let design = Arc::new(Design::new(opening(), RECRUITS, None, Some(&what_if("no-soviet-aid"))).unwrap());
    let (mut order, mut trials) = (InOrder::default(), Vec::new());
    for (seeds, counted) in [(vec![Seed(11)], 0), (vec![Seed(10), Seed(12)], 3)] {
        let mut batch = Batch::new(Arc::clone(&design), seeds.into_iter());
        while batch.step(|trial| trials.extend(order.add(trial.seed.0 - 10, trial))) {}
        assert_eq!(trials.len(), counted, "seed 11 waits for seed 10");
    }
    assert_eq!(trials, [10, 11, 12].map(|seed| design.play(Seed(seed))));
}

#[test]
fn the_war_that_is_watched_is_the_war_that_was_counted() {
    let counted = Design::new(opening(), RECRUITS, None, None).unwrap().play(Seed(5)).wars.remove(0);
    let watched = Replay::new(&rerun(&opening(), 5));
    assert_eq!((watched.outcome, &watched.fronts), (Some(counted.outcome), &counted.fronts));
    assert_eq!(watched.len() as u64, counted.orders);
}

#[test]
fn a_replay_measures_every_player_turn() {
    let game = rerun(&opening(), 2);
    let (replay, sc) = (Replay::new(&game), game.scenario());
    let first = replay.standings[0];
    // Rule 3.2: 7 regulars, the Legion's 2, Moroccans, Falangists and 2 aircraft; 8 replacements, 3 others, 2 aircraft.
    assert_eq!(first.factors, BySide { nationalist: 13, republican: 13 });
    assert_eq!(replay.standings.len(), 1 + 2 * replay.fronts.closes().len());
    for (half_turns, standing) in (0..).zip(&replay.standings) {
        let state = replay.game_at(standing.at).state().clone();
        assert_eq!(standing.half_turns, half_turns);
        assert_eq!(
            standing.hexes.republican as usize,
            sc.map.all.filter(|hex| state.holder(hex) == Side::Republican).len()
        );
    }
    assert!(replay.standings[1].spent.nationalist > 0 && replay.standings[1].spent.republican == 0);
    assert_eq!(replay.game_at(replay.len()).state(), game.state());
}

#[test]
fn a_branch_from_any_order_is_a_sound_game() {
    let replay = Replay::new(&rerun(&opening(), 2));
    for orders in (0..replay.len()).step_by(97) {
        let mut branch = replay.game_at(orders);
        let order: Order = branch.state().legal_orders(branch.scenario()).pop().unwrap();
        branch.play(order).unwrap();
        assert!(audit(&branch).is_ok());
    }
}
