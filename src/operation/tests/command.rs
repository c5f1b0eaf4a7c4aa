//! Chapters 1 and 2.

use super::*;

fn by_rider(file: &mut OperationFile) {
    file.open_war = true;
}

#[test]
fn an_order_by_telephone_is_obeyed_today() {
    let mut trial = Trial::fed(|_| {});
    assert_eq!(trial.order(N, "move blue D5").hq(N).dispatches[0].due, 0);
    assert_eq!((trial.days(1).n().hex, trial.hq(N).dispatches[0].status), (hex("D5"), Status::Acknowledged));
}

#[test]
fn a_rider_makes_70_km_a_day_and_nothing_is_done_until_he_arrives() {
    // Nine hexes are 72 km.
    for (at, days) in [("D9", 1), ("D10", 2)] {
        let mut trial = Trial::fed(|file| {
            by_rider(file);
            put(file, N, at, 1000);
        });
        assert_eq!(trial.order(N, "move blue D20").hq(N).dispatches[0].due, days);
        assert_eq!(trial.days(days.into()).n().hex, hex(at));
        assert_ne!(trial.days(1).n().hex, hex(at));
    }
}

#[test]
fn on_a_1_he_is_lost_and_on_2_or_3_a_day_late() {
    for (face, moves_on) in [(1, None), (2, Some(2)), (3, Some(2)), (4, Some(1))] {
        let mut trial = Trial::fed(by_rider);
        trial.rolls(Roll::OrderCourier, face).order(N, "move blue D20");
        assert_eq!((0..6).find(|_| trial.days(1).n().hex != hex("D4")), moves_on, "{face}");
        assert_eq!(
            trial
                .days(5)
                .state
                .view(N)
                .warnings(&trial.rules)
                .contains(&Warning::Overdue(CommandId::Formation(0))),
            face == 1
        );
    }
}

#[test]
fn an_older_order_that_arrives_later_is_ignored() {
    let mut trial = Trial::fed(|file| file.figures.signals.wire_km = 5);
    trial.order(N, "move blue D6").days(1).rolls(Roll::OrderCourier, 2).order(N, "move blue D20").days(1);
    assert_eq!(trial.order(N, "move blue D5").days(3).n().hex, hex("D5"));
}

#[test]
fn a_command_that_outruns_its_wire_is_shown_where_it_was() {
    let mut trial = Trial::fed(|file| file.figures.signals.wire_km = 5);
    let shown = |trial: &Trial| {
        (trial.hq(N).returns[0].brigade.hex, trial.hq(N).returns[0].day, trial.hq(N).on_line.len())
    };
    assert_eq!(shown(trial.order(N, "move blue D10").days(1)), (hex("D4"), 0, 0));
    assert_eq!(shown(trial.days(1)), (hex("D7"), 1, 0));
    assert_eq!(shown(trial.days(1)), (hex("D10"), 3, 1));
}

#[test]
fn a_commander_follows_his_mandate_until_he_has_an_order_and_can_be_sent_back_to_it() {
    let mut trial = Trial::fed(|file| file.armies[N].commands[0].mandate = Some("D10".into()));
    assert_eq!(trial.days(1).n().hex, hex("D7"));
    assert_eq!(trial.order(N, "hold blue").days(1).n().hex, hex("D7"));
    assert_eq!(trial.order(N, "resume blue").days(2).n().hex, hex("D10"));
    assert_eq!(trial.order(N, "mandate blue D8").days(1).n().hex, hex("D8"));
}

#[test]
fn a_brigade_is_detached_by_an_order_of_its_own_and_can_rejoin() {
    let mut trial = Trial::fed(|file| _ = add(file, N, "n2", "D4", 1000));
    assert_eq!(trial.try_order(N, "rejoin n2"), Err(Refusal::NotDetached));
    trial.order(N, "move blue D2").order(N, "move n2 D6").days(1);
    assert_eq!((trial.n().hex, trial.army(N).brigades[1].hex), (hex("D2"), hex("D6")));
    assert_eq!(trial.order(N, "rejoin n2").days(2).army(N).brigades[1].hex, hex("D2"));
    assert_eq!(trial.state.view(N).commands(&trial.rules), [CommandId::Formation(0)]);
}

#[test]
fn a_brigade_more_than_a_day_s_ride_from_its_commander_is_on_its_own() {
    for (at, is_detached) in [("D12", false), ("D13", true)] {
        assert_eq!(
            Trial::fed(|file| _ = add(file, N, "n2", at, 1000)).days(1).army(N).brigades[1].detached,
            is_detached
        );
    }
}

#[test]
fn a_garrison_keeps_its_post_unless_it_is_named() {
    let mut trial = Trial::fed(|file| first(file, N).garrison = true);
    assert_eq!(trial.try_order(N, "move blue D6"), Err(Refusal::OnlyGarrisons));
    assert_eq!(trial.order(N, "move n D6").days(1).n().hex, hex("D6"));
}

#[test]
fn defenders_spread_out_round_their_goal_and_dig_a_level_a_day_up_to_three() {
    let mut trial = Trial::fed(|file| _ = add(file, N, "n2", "D4", 1000));
    let works: Vec<_> =
        (0..5).map(|_| trial.order(N, "defend blue D4").days(1).state.works_at(hex("D4"))).collect();
    assert_eq!(works, [1, 2, 3, 3, 3]);
    assert_eq!(trial.army(N).brigades[1].hex.distance(trial.n().hex), 1);
}

#[test]
fn no_order_goes_to_the_enemy_or_into_closed_ground() {
    let mut trial = Trial::fed(|_| {});
    assert_eq!(trial.try_order(N, "rest red"), Err(Refusal::NoSuchCommand));
    assert_eq!(trial.try_order(N, "attack blue G26"), Err(Refusal::Closed(hex("G26"))));
    assert_eq!(trial.try_order(N, "fight D4"), Err(Refusal::NotNow));
}

#[test]
fn reinforcements_come_on_their_day_and_obey_the_orders_that_they_were_given() {
    let mut trial = Trial::fed(|file| first(file, N).arrives = Some("1937-05-03".into()));
    assert!(!trial.order(N, "move blue D7").days(1).n().is_present());
    assert_eq!((trial.days(1).n().hex, trial.days(1).n().hex), (hex("D4"), hex("D7")));
}

#[test]
fn an_event_comes_on_a_10_with_one_added_for_each_quiet_day() {
    for (face, day) in [(10, 1), (9, 2), (1, 10)] {
        let mut trial = Trial::fed(|_| {});
        trial.rolls(Roll::Chance, face).rolls(Roll::Event, 1);
        let rains =
            |_: &Day| trial.state.pass_day(&trial.rules, &trial.dice) && trial.state.weather == Weather::Rain;
        assert_eq!((1..=20).filter(rains).take(2).collect::<Vec<_>>(), [day, 2 * day], "{face}");
    }
}

#[test]
fn the_d100_gives_each_event_its_share() {
    let news = |roll| {
        let mut trial = Trial::new(|file| file.armies[N].wagons = 1);
        trial.days(1).rolls(Roll::Chance, 10).rolls(Roll::Victim, 1).rolls(Roll::Event, roll).days(1);
        (
            trial.state.weather,
            trial.hq(N).news.first().map(|it| format!("{:?}", it.1).split('(').next().unwrap().to_owned()),
        )
    };
    assert_eq!(news(25), (Weather::Rain, None));
    for (rolls, name) in [
        ([26, 45], "Rumour"),
        ([46, 60], "Letter"),
        ([61, 75], "Sickness"),
        ([76, 90], "ConvoyLost"),
        ([91, 100], "StoresFound"),
    ] {
        rolls
            .into_iter()
            .for_each(|roll| assert_eq!(news(roll), (Weather::Clear, Some(name.to_owned())), "{roll}"));
    }
}

#[test]
fn a_seed_s_d10_is_fair() {
    let mut seen = [0_i64; 10];
    (0..50_000)
        .for_each(|subject| seen[crate::dice::Seed(1).roll(3, Roll::Clash, subject, 10) as usize - 1] += 1);
    // Chi-squared with nine degrees of freedom stays under 27.9 in 999 runs of 1,000.
    assert!(seen.iter().map(|count| (count - 5000).pow(2)).sum::<i64>() / 5000 < 28, "{seen:?}");
}

#[test]
fn a_long_operation_asks_for_orders_every_few_days() {
    let trial = Trial::fed(|file| file.turns = vec![("1937-05-03".into(), 3), ("1937-05-10".into(), 30)]);
    assert_eq!(trial.rules.turns, [0, 1, 2, 5, 8, 9, 39, 69]);
    let mut game = Game::new(trial.rules, crate::dice::Seed(1));
    (0..6).for_each(|_| _ = game.play(Order::End).unwrap());
    assert_eq!((game.state().day, game.state().phase), (5, Phase::Orders(N)));
}

#[test]
fn the_attacker_wins_by_scoring_more_than_the_real_offensive_did() {
    let mut trial = Trial::fed(|file| {
        put(file, N, "D22", 1000);
        file.history.milestones = vec![
            ("1937-05-05".into(), Feat::Took, N, "Meta".into()),
            ("1937-05-06".into(), Feat::Held, R, "Meta".into()),
        ];
    });
    // Meta at one count, less a point for each 500 of the 1,000 men more that it lost.
    assert_eq!(trial.rules.par(), 10 - 2);
    let end = |trial: &mut Trial| {
        let left = 92 - usize::from(trial.state.day);
        trial.days(left).state.phase = Phase::Over;
        let outcome = trial.state.outcome(&trial.rules).unwrap();
        (outcome.winner, outcome.score.total(), trial.state.milestones_met(&trial.rules))
    };
    assert_eq!(
        end(&mut Trial { state: trial.state.clone(), rules: trial.rules.clone(), dice: Dice::default() }),
        (R, 0, 1)
    );
    assert_eq!(end(trial.days(1).order(N, "attack blue Meta")), (N, 20, 1));
}

#[test]
fn rations_do_not_call_off_a_rejoining() {
    let mut trial = Trial::fed(|file| _ = add(file, N, "m", "D4", 1000));
    trial.order(N, "rest m").days(1).order(N, "rejoin m").order(N, "rations m half").days(1);
    assert!(trial.army(N).brigades.iter().all(|brigade| !brigade.detached));
    assert!(trial.hq(N).dispatches.iter().all(|it| it.status == Status::Acknowledged));
}

#[test]
fn a_mandate_stands_under_an_order_of_the_same_morning() {
    let (mut trial, blue) = (Trial::fed(|_| {}), CommandId::Formation(0));
    trial.order(N, "mandate blue Meta").order(N, "rest blue");
    assert_eq!(trial.hq(N).intended(blue).mandate, Some(hex("D24")));
    assert!(trial.days(1).hq(N).dispatches.iter().all(|it| it.status == Status::Acknowledged));
}

#[test]
fn a_preview_gives_surprise_to_the_first_day_alone() {
    // Twelve hexes of road: six on the first day, and three on each of the next two.
    let trial = Trial::fed(|file| file.figures.marching.surprise = 200);
    let (view, task) = (trial.state.view(N), Task::Move(hex("D16")));
    let preview = view.preview(&trial.rules, CommandId::Formation(0), task, Pace::Steady).unwrap();
    assert_eq!(preview.reaches, Some(2));
}
