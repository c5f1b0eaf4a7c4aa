//! What holds in any operation, however it is played.
//!
//! `FRENTE_OPERATIONS=2000 cargo test --lib random_operations` makes the long run.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::*;
use crate::ai::operation::{Commander, Style};
use crate::ai::{Agent, Driver, Thought};
use crate::dice::Seed;
use crate::game::harness::{Tester, play_randomly};
use crate::side::BySide;

/// The four with orders every day, and then two of them as wars of 1810.
fn variants() -> Vec<Arc<Operation>> {
    let old = |rules: &Arc<Operation>| {
        let mut file = OperationFile { turns: Vec::new(), ..rules.file.clone() };
        country::hostile(&mut file);
        Arc::new(Operation::new(file).unwrap())
    };
    let daily = |rules: &Arc<Operation>| {
        Arc::new(Operation::new(OperationFile { turns: Vec::new(), ..rules.file.clone() }).unwrap())
    };
    let all = NAMES.map(built_in);
    all.iter().map(daily).chain(all[..2].iter().map(old)).collect()
}

#[track_caller]
fn check(rules: &Operation, state: &State) {
    assert!(Side::BOTH.iter().all(|&side| state.armies[side].adds_up()), "day {}", state.day);
    assert_eq!(state.inspect(rules), Ok(()), "day {}", state.day);
    for side in Side::BOTH {
        assert!(!state.armies[side].occupied().meets(rules.map.closed[!side]));
        assert!(
            state.armies[side].convoys.iter().map(|it| it.wagons).sum::<u32>() <= state.armies[side].wagons
        );
    }
}

#[test]
fn random_operations_end_and_their_men_and_sacks_add_up_every_day() {
    let (all, count) = (variants(), std::env::var("FRENTE_OPERATIONS").map_or(6, |it| it.parse().unwrap()));
    (0..count).into_par_iter().for_each(|seed: u64| {
        let (rules, mut days) = (&all[seed as usize % all.len()], 1);
        let mut game = Game::new(rules.clone(), Seed(seed));
        let mut driver =
            Driver(BySide::from_fn(|side| Commander::new(Style::Random, Seed(seed).derive(side as u64))));
        while let day = game.state().day
            && driver.advance(&mut game)
        {
            if game.log().last().is_some_and(|entry| entry.order == Order::End) {
                check(rules, game.state());
                days += game.state().day - day;
            }
        }
        assert!(game.state().outcome(rules).is_some() && days == rules.days(), "seed {seed}");
    });
}

struct Random(Pcg32);

impl Tester<Operation> for Random {
    fn order(&mut self, game: &Game) -> Order {
        let (rules, side) = (game.rules(), *Side::BOTH.choose(&mut self.0).unwrap());
        let (hex, command) = (
            rules.map.all.iter().choose(&mut self.0).unwrap(),
            rules.commands(side).choose(&mut self.0).unwrap(),
        );
        match self.0.random_range(0..6) {
            0 => Order::Send(side, command, Instruction::Task(Task::Attack(hex), Pace::Forced)),
            1 | 2 => rules
                .legal_orders(game.state())
                .into_iter()
                .filter(|it| !matches!(it, Order::Fight(_)))
                .choose(&mut self.0)
                .unwrap(),
            _ => Order::End,
        }
    }

    fn check(&mut self, _: &State, _: &Order, _: &[Event], game: &Game) {
        check(game.rules(), game.state());
    }

    fn restore(&self, _: &Game, snapshot: State) -> State {
        snapshot
    }
}

#[test]
fn an_operation_keeps_the_promises_of_the_shared_game() {
    play_randomly(Game::new(built_in("guadalajara"), Seed(1)), &mut Random(Seed(1).generator()));
}

/// Changes all that a side has no way to know, in the state and in the rules.
fn scrambled(rules: &Operation, state: &State, side: Side, random: &mut Pcg32) -> (Operation, State) {
    let (mut file, mut state) = (rules.file.clone(), state.clone());
    file.timetable.reverse();
    file.timetable.iter_mut().for_each(|entry| entry.1 = Change::Weather(Weather::Blizzard));
    (file.armies[!side].wagons, file.armies[!side].aircraft) =
        (random.random_range(0..500), random.random_range(0..500));
    for command in &mut file.armies[!side].commands {
        command.mandate = None;
        command
            .brigades
            .iter_mut()
            .for_each(|it| (it.men, it.guns, it.arrives) = (random.random_range(1..9000), 0, None));
    }
    (state.timetable, state.points, state.quiet_days) = (Vec::new(), random.random_range(0..99), 0);
    let fought: Hexes = state.clashes.iter().map(|clash| clash.hex).collect();
    let anywhere = |random: &mut Pcg32| rules.map.land.iter().choose(random).unwrap();
    state.works.retain(|&hex, _| fought.contains(hex));
    (state.nationalist, state.bridges_down) =
        (rules.map.land.filter(|_| random.random()), Default::default());
    for of in Side::BOTH {
        let engaged: Vec<_> = state.clashes.iter().flat_map(|clash| clash.brigades[of].clone()).collect();
        let army = &mut state.armies[of];
        for (id, brigade) in BrigadeId::each(&mut army.brigades) {
            if !engaged.contains(&id) {
                *brigade = Brigade::new(brigade.formation, anywhere(random), random.random_range(1..9000));
            } else if of != side {
                (brigade.men, brigade.fatigue, brigade.guns) =
                    (random.random_range(1..9000), Fatigue::Exhausted, 0);
            }
        }
        let headquarters = if of == side { army.headquarters.clone() } else { Headquarters::default() };
        *army = Army { brigades: army.brigades.clone(), headquarters, ..Army::default() };
    }
    (Operation::new(file).unwrap(), state)
}

#[test]
fn nothing_hidden_reaches_a_side_or_its_computer() {
    let known = |rules: &Operation, state: &State, side, style| {
        let view = state.view(side);
        let legal = view.legal(rules);
        let preview = |order: &Order| match *order {
            Order::Send(_, command, Instruction::Task(task, pace)) => {
                view.preview(rules, command, task, pace)
            }
            _ => None,
        };
        let previews: Vec<_> = legal.iter().step_by(23).map(preview).collect();
        let forecasts: Vec<_> = view.contacts.iter().map(|contact| contact.forecast(rules, &view)).collect();
        let mut commander = Commander::new(style, Seed(1));
        let thoughts = std::iter::repeat_with(|| commander.think(rules, &view));
        let choice: Vec<_> =
            thoughts.take_while(|thought| *thought != Thought::Decided(Order::End)).collect();
        (view.warnings(rules), legal, previews, forecasts, choice, view)
    };
    let mut phases = [0; 2];
    for (seed, rules) in (0..).zip(NAMES.map(built_in)) {
        let (mut game, random) = (Game::new(rules.clone(), Seed(seed)), &mut Seed(seed).generator());
        let mut driver = Driver::<Commander>::of(&game);
        for moment in 0..5 {
            let until = game.log().len() + random.random_range(1..40);
            driver.play_while(&mut game, |game| game.log().len() < until);
            let Some(side) = game.decider() else { break };
            let (other_rules, other) = scrambled(&rules, game.state(), side, random);
            let style = if (seed, moment) == (1, 2) || (seed, moment) == (0, 1) {
                Style::General
            } else {
                Style::Officer
            };
            assert!(
                known(&rules, game.state(), side, style) == known(&other_rules, &other, side, style),
                "{seed} {moment}"
            );
            phases[usize::from(game.state().clashes.is_empty())] += 1;
        }
    }
    assert!(phases[0] > 0 && phases[1] > 0, "{phases:?}");
}
