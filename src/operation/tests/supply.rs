//! Chapter 4.

use super::*;

#[test]
fn a_hundred_foot_or_any_part_eat_a_sack_a_day_and_horse_eight() {
    for (arm, men, sacks) in [(Arm::Foot, 1000, 10), (Arm::Foot, 1001, 11), (Arm::Horse, 250, 24)] {
        let mut trial = Trial::new(|file| (first(file, N).arm, first(file, N).men) = (arm, men));
        assert_eq!((trial.n().sacks, trial.days(1).n().sacks), (5 * sacks, 4 * sacks));
    }
}

#[test]
fn what_is_carried_lasts_five_days() {
    let mut trial = Trial::new(|_| {});
    assert_eq!((trial.days(5).n().supply, trial.n().sacks), (Supply::Full, 0));
    assert_eq!(trial.days(1).n().supply, Supply::Out);
}

#[test]
fn half_a_ration_or_more_is_half_supply() {
    for (sacks, supply) in [(10, Supply::Full), (9, Supply::Half), (5, Supply::Half), (4, Supply::Out)] {
        let mut trial = Trial::new(|_| {});
        trial.edit(N).sacks = sacks;
        assert_eq!(trial.days(1).n().supply, supply, "{sacks}");
    }
}

#[test]
fn half_rations_by_choice_last_twice_as_long() {
    let mut trial = Trial::new(|_| {});
    assert_eq!((trial.order(N, "rations blue half").days(10).n().supply, trial.n().sacks), (Supply::Half, 0));
}

#[test]
fn heat_adds_water_to_the_day_s_sacks() {
    let mut trial =
        Trial::new(|file| file.timetable = vec![("1937-05-01".into(), Change::Weather(Weather::Heat))]);
    assert_eq!(trial.days(1).n().sacks, 50 - 13);
}

#[test]
fn a_depot_feeds_any_number_for_ever() {
    let mut trial = Trial::new(|file| put(file, N, "Base", 30_000));
    assert_eq!((trial.days(30).n().supply, trial.army(N).accounts.eaten), (Supply::Full, 30 * 300));
}

#[test]
fn a_wagon_holds_twenty_sacks_and_takes_a_day_to_reload() {
    // Fifteen hexes of road are a day's drive.
    let mut trial = Trial::new(|file| {
        put(file, N, "D16", 5000);
        file.armies[N].wagons = 2;
    });
    let convoy = Convoy { to: Consignee::Brigade(BrigadeId(0)), wagons: 2, sacks: 40, arrives: 2, ready: 4 };
    assert_eq!(trial.days(1).army(N).convoys, [convoy]);
    assert_eq!(trial.days(1).n().sacks, 250 - 2 * 50 + 40);
    assert_eq!(trial.days(1).army(N).convoys, [Convoy { sacks: 0, ..convoy }]);
    assert_eq!(trial.days(1).army(N).convoys, [Convoy { arrives: 5, ready: 7, ..convoy }]);
}

#[test]
fn convoys_go_first_where_they_are_told_and_not_where_they_are_forbidden() {
    let served = |orders: &[&str]| {
        let mut trial = Trial::new(|file| {
            add(file, N, "n2", "D8", 1000);
            file.armies[N].wagons = 1;
        });
        trial.order(N, "hold n2");
        orders.iter().for_each(|order| _ = trial.order(N, order));
        trial.days(1).army(N).convoys.iter().map(|convoy| convoy.to).collect::<Vec<_>>()
    };
    let to = |id| vec![Consignee::Brigade(BrigadeId(id))];
    assert_eq!(
        [served(&[]), served(&["convoys n2 first"]), served(&["convoys blue none"])],
        [to(0), to(1), to(1)]
    );
}

#[test]
fn spare_wagons_stock_a_magazine_in_a_town_and_it_feeds_those_near_it() {
    let mut trial = Trial::new(|file| {
        put(file, N, "D7", 1000);
        file.armies[N].wagons = 5;
    });
    assert_eq!(trial.try_order(N, "magazine Aldea"), Err(Refusal::NotATown(hex("B8"))));
    assert_eq!(trial.try_order(N, "magazine Corte"), Err(Refusal::NotHeld(hex("D26"))));
    assert_eq!(
        trial.order(N, "convoys blue none").order(N, "magazine Villa").days(2).army(N).magazines[&hex("D6")],
        100
    );
    assert_eq!(trial.order(N, "no-magazine Villa").days(9).n().supply, Supply::Full);
}

#[test]
fn a_brigade_with_the_enemy_across_its_road_is_cut_off() {
    let mut trial = Trial::new(|file| {
        sever(file);
        file.armies[N].wagons = 5;
    });
    trial.days(1);
    assert!(trial.n().cut_off && trial.army(N).convoys.is_empty());
    assert_eq!(trial.state.view(N).warnings(&trial.rules), []);
    // The news comes by rider.
    assert_eq!(trial.days(1).state.view(N).warnings(&trial.rules), [Warning::CutOff(BrigadeId(0), 4)]);
}

#[test]
fn the_staff_warns_before_a_brigade_starves_or_drops() {
    let mut trial = Trial::new(|_| {});
    let warnings = |trial: &Trial| trial.state.view(N).warnings(&trial.rules);
    assert_eq!(warnings(trial.days(3)), []);
    assert_eq!(
        (warnings(trial.days(1)), trial.n().supply),
        (vec![Warning::Starving(BrigadeId(0), 1)], Supply::Full)
    );
    let mut trial = Trial::fed(|_| {});
    assert_eq!(
        warnings(trial.order(N, "move blue D22 forced").days(1)),
        [Warning::Dropping(BrigadeId(0), Fatigue::Exhausted)]
    );
}

#[test]
fn foragers_must_stand_in_a_village_and_may_keep_ten_days_of_food() {
    let mut trial = Trial::new(|file| put(file, N, "Aldea", 200));
    // The village gives 10 a day and the brigade eats 2, each morning.
    assert_eq!(trial.order(N, "forage blue").days(1).n().sacks, 10 + 10 - 2);
    assert_eq!(trial.days(3).n().sacks, 20 - 2);
    let mut trial = Trial::new(|file| put(file, N, "B7", 200));
    assert_eq!(
        (trial.order(N, "forage blue").days(1).n().hex, trial.army(N).accounts.gathered),
        (hex("B8"), 0)
    );
}

#[test]
fn foragers_in_a_town_lay_up_a_magazine_until_it_is_bare() {
    let mut trial = Trial::new(|file| put(file, N, "Villa", 100));
    assert_eq!(trial.order(N, "forage blue").days(1).army(N).magazines[&hex("D6")], 40 - 5);
    assert_eq!(trial.days(14).army(N).accounts.gathered, 10 * 40);
}

#[test]
fn hungry_troops_forage_unasked() {
    let mut trial = Trial::new(|file| put(file, N, "Aldea", 1000));
    assert_eq!(trial.days(5).army(N).accounts.gathered, 0);
    assert_eq!(trial.days(2).n().supply, Supply::Full);
}

#[test]
fn a_count_of_eight_costs_one_man_in_a_hundred() {
    let mut trial = Trial::fed(|_| {});
    trial.edit(N).wastage = 6;
    assert_eq!((trial.order(N, "move blue D22").days(1).n().wastage, trial.n().men), (7, 1000));
    assert_eq!((trial.days(1).n().wastage, trial.n().men, trial.n().wasted), (0, 990, 10));
}

#[test]
fn the_counts_add_up() {
    let count = |fatigue, supply, order| {
        let mut trial = Trial::new(|file| file.figures.wastage.count = 100);
        (trial.edit(N).fatigue, trial.edit(N).supply) = (fatigue, supply);
        trial.order(N, order).days(1).n().wastage
    };
    assert_eq!(count(Fatigue::Fresh, Supply::Full, "move blue D22 forced"), 1 + 2);
    assert_eq!(count(Fatigue::Fresh, Supply::Out, "move blue D22"), 1 + 4);
    assert_eq!(count(Fatigue::Tired, Supply::Half, "move blue D22 forced"), 1 + 2 + 1 + 2);
    assert_eq!(count(Fatigue::Exhausted, Supply::Full, "rest blue"), 2 - 1);
}

#[test]
fn rest_counts_down_and_at_minus_ten_a_tenth_of_the_lost_return_once() {
    let mut trial = Trial::fed(|_| {});
    trial.edit(N).wasted = 200;
    assert_eq!((trial.order(N, "rest blue").days(9).n().wastage, trial.n().men), (-9, 1000));
    assert_eq!((trial.days(1).n().wastage, trial.n().men), (-10, 1020));
    trial.edit(N).wastage = 0;
    assert_eq!(trial.days(15).n().men, 1020);
}

#[test]
fn a_day_in_contact_is_no_rest() {
    let mut trial = Trial::fed(|file| {
        put(file, N, "D22", 1000);
        put(file, R, "D23", 1000);
    });
    assert_eq!(trial.days(6).n().wastage, 0);
}
