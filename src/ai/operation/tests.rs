//! What the computer must see to.

use super::*;
use crate::operation::tests::{built_in, plain};
use crate::operation::{
    Arm, BrigadeFile, CommandFile, CommandId, Fatigue, Mission, OperationFile, Ration, State,
};

const SIDE: Side = Side::Nationalist;

/// The officer's orders on a plain of 2 km hexes, with so many commands of 3,000 before an objective that 3,000 hold.
fn orders(
    commands: usize,
    change: impl FnOnce(&mut OperationFile),
    then: impl FnOnce(&mut View),
) -> Vec<String> {
    let mut file = plain();
    let (command, brigade) =
        (file.armies[SIDE].commands[0].clone(), file.armies[SIDE].commands[0].brigades[0].clone());
    let one = |index| {
        let brigade = BrigadeFile { id: format!("b{index}"), at: "D20".into(), men: 3000, ..brigade.clone() };
        CommandFile { id: format!("c{index}"), brigades: vec![brigade], ..command.clone() }
    };
    (file.map.metres, file.armies[SIDE].commands) = (2000, (0..commands).map(one).collect());
    file.armies[SIDE].sightings = vec![("Meta".into(), 3000)];
    change(&mut file);
    let rules = Arc::new(Operation::new(file).unwrap());
    let mut view = State::view(Game::new(rules.clone(), Seed(0)).state(), SIDE);
    then(&mut view);
    Commander::new(Style::Officer, Seed(0))
        .plan(&rules, &view)
        .unwrap()
        .into_iter()
        .map(|order| rules.write_order(order))
        .collect()
}

fn attacks(orders: &[String]) -> usize {
    orders.iter().filter(|order| order.starts_with("attack") && order.ends_with("D24")).count()
}

#[test]
fn it_masses_for_an_attack_and_makes_none_that_it_cannot_mass_for() {
    assert_eq!([1, 3].map(|commands| attacks(&orders(commands, |_| {}, |_| {}))), [0, 3]);
}

#[test]
fn it_rests_the_tired_and_attacks_with_the_rest() {
    let orders = orders(4, |_| {}, |view| view.hq.returns[0].brigade.fatigue = Fatigue::Tired);
    assert!(orders.contains(&"rest c0".to_owned()) && attacks(&orders) == 3, "{orders:?}");
}

#[test]
fn it_sends_its_cavalry_to_scout_and_its_aircraft_over_the_objective() {
    let horse = |file: &mut OperationFile| {
        let brigade = &mut file.armies[SIDE].commands[0].brigades[0];
        (brigade.arm, brigade.men, file.armies.nationalist.aircraft) = (Arm::Horse, 400, 10);
    };
    let orders = orders(4, horse, |_| {});
    assert!(
        orders.iter().any(|order| order.starts_with("scout b0"))
            && orders.contains(&"reconnoitre D24".to_owned()),
        "{orders:?}"
    );
}

#[test]
fn it_commits_a_reserve_to_guard_its_depot() {
    let raided = |file: &mut OperationFile| {
        file.armies[SIDE].sightings = vec![("F3".into(), 6000)];
        file.armies[SIDE].commands[0].brigades[0].at = "C3".into();
    };
    assert!(orders(3, raided, |_| {}).contains(&"defend c0 D1".to_owned()));
}

#[test]
fn a_command_that_is_cut_off_eats_less_and_breaks_out_before_it_starves() {
    let cut_off =
        |view: &mut View| (view.hq.returns[0].brigade.cut_off, view.hq.returns[0].brigade.sacks) = (true, 40);
    let orders = orders(2, |file| file.armies[SIDE].commands[1].brigades[0].at = "D10".into(), cut_off);
    assert!(
        ["rations c0 half", "attack c0 D10 forced"].iter().all(|order| orders.contains(&(*order).to_owned())),
        "{orders:?}"
    );
}

#[test]
fn it_bombs_the_bridges_behind_an_army_that_has_crossed() {
    let mut game = Game::new(built_in("ebro"), Seed(1));
    Driver::<Commander>::of(&game).play_while(&mut game, |game| game.state().day < 8);
    let hq = &game.state().armies.nationalist.headquarters;
    assert_eq!(
        (hq.services.mission, hq.intended(CommandId::Formation(1)).ration),
        (Mission::Bridges, Ration::Full)
    );
}

#[test]
fn an_officer_outscores_a_side_that_gives_no_orders() {
    let rules = built_in("brunete");
    let score = |republican, nationalist| {
        let game = play_out(&rules, Seed(1), BySide { nationalist, republican });
        game.state().outcome(&rules).unwrap().score.total()
    };
    assert!(score(Style::Officer, Style::Still) > score(Style::Still, Style::Officer));
}
