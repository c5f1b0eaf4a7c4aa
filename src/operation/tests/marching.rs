//! Chapter 3.

use super::*;

#[test]
fn foot_makes_24_km_a_day_by_road_and_12_across_country() {
    assert_eq!(Trial::fed(|_| {}).order(N, "move blue D20").days(1).n().hex, hex("D7"));
    let mut trial = Trial::fed(|file| file.map.roads.clear());
    assert_eq!(trial.order(N, "move blue D20").days(1).n().hex, hex("D5"));
    // The half hex that was left over is not lost.
    assert_eq!(trial.days(1).n().hex, hex("D7"));
}

#[test]
fn lorries_are_tied_to_the_road() {
    let lorried = |file: &mut OperationFile| first(file, N).arm = Arm::Lorried;
    assert_eq!(Trial::fed(lorried).order(N, "move blue D22").days(1).n().hex, hex("D19"));
    let mut trial = Trial::fed(|file| {
        lorried(file);
        file.map.roads.clear();
    });
    assert_eq!(trial.order(N, "move blue D22").days(1).n().hex, hex("D5"));
}

#[test]
fn troops_march_six_days_in_seven() {
    let mut trial = Trial::fed(|file| first(file, N).at = "D1".into());
    trial.order(N, "move blue D22").days(6);
    assert_eq!((trial.n().hex, trial.n().fatigue), (hex("D19"), Fatigue::Fresh));
    assert_eq!((trial.days(1).n().hex, trial.n().effort.activity), (hex("D19"), Activity::Resting));
    assert_eq!((trial.days(1).n().hex, trial.n().fatigue), (hex("D22"), Fatigue::Fresh));
}

#[test]
fn a_seventh_day_running_is_a_forced_march_however_short() {
    let mut trial = Trial::fed(|file| first(file, N).at = "D1".into());
    trial.order(N, "move blue D19").days(6).order(N, "move blue D20 forced").days(1);
    assert_eq!((trial.n().hex, trial.n().fatigue), (hex("D20"), Fatigue::Tired));
}

#[test]
fn more_than_eight_hours_tire_and_marching_on_exhausts() {
    let mut trial = Trial::fed(|_| {});
    assert_eq!(trial.order(N, "move blue D7 forced").days(1).n().fatigue, Fatigue::Fresh);
    // Twelve hours at 160 minutes a hex.
    assert_eq!(
        (trial.order(N, "move blue D22 forced").days(1).n().hex, trial.n().fatigue),
        (hex("D11"), Fatigue::Tired)
    );
    assert_eq!(trial.days(1).n().fatigue, Fatigue::Exhausted);
}

#[test]
fn the_tired_make_three_quarters_of_the_way_and_the_exhausted_half() {
    // The fresh would make 24 of these hexes.
    for (fatigue, column) in [(Fatigue::Tired, 1 + 18), (Fatigue::Exhausted, 1 + 12)] {
        let mut trial = Trial::fed(|file| {
            (file.map.metres, file.figures.marching.forced_hours) = (1000, 8);
            first(file, N).at = "D1".into();
        });
        trial.edit(N).fatigue = fatigue;
        assert_eq!(
            trial.order(N, "move blue D22 forced").days(1).n().hex,
            hex(&format!("D{column}")),
            "{fatigue:?}"
        );
    }
}

#[test]
fn the_tired_need_two_days_of_rest_and_the_exhausted_three() {
    for (fatigue, days) in [(Fatigue::Tired, 2), (Fatigue::Exhausted, 3)] {
        let mut trial = Trial::fed(|_| {});
        trial.edit(N).fatigue = fatigue;
        assert_eq!(trial.order(N, "rest blue").days(days - 1).n().fatigue, fatigue);
        assert_eq!(trial.days(1).n().fatigue, Fatigue::Fresh);
    }
}

#[test]
fn nobody_rests_in_the_line_and_a_step_out_of_it_is_no_march() {
    let mut trial = Trial::fed(|file| {
        put(file, N, "D22", 1000);
        put(file, R, "D23", 1000);
    });
    trial.edit(N).fatigue = Fatigue::Tired;
    assert_eq!(trial.order(N, "hold blue").days(4).n().fatigue, Fatigue::Tired);
    assert_eq!(
        (trial.order(N, "rest blue").days(1).n().hex, trial.n().fatigue),
        (hex("D21"), Fatigue::Tired)
    );
    assert_eq!(trial.days(2).n().fatigue, Fatigue::Fresh);
}

#[test]
fn rain_takes_a_tenth_a_day_until_nothing_moves_and_the_ground_dries_a_quarter_a_day() {
    let mut trial = Trial::fed(|file| {
        file.timetable = vec![
            ("1937-05-02".into(), Change::Weather(Weather::Rain)),
            ("1937-05-13".into(), Change::Weather(Weather::Clear)),
        ];
    });
    let mud: Vec<_> = (0..10).map(|_| trial.days(1).state.mud).collect();
    assert_eq!(mud, [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]);
    assert_eq!(trial.order(N, "move blue D20").days(2).n().hex, hex("D4"));
    let mud: Vec<_> = [trial.state.mud].into_iter().chain((0..3).map(|_| trial.days(1).state.mud)).collect();
    assert_eq!(mud, [75, 50, 25, 0]);
    assert_eq!(trial.rules.pace(trial.n(), Weather::Rain, 30), 70);
}

#[test]
fn a_blizzard_freezes_the_lorries_and_the_convoys() {
    let mut trial = Trial::new(|file| {
        file.timetable = vec![("1937-05-01".into(), Change::Weather(Weather::Blizzard))];
        (first(file, N).arm, file.armies[N].wagons) = (Arm::Lorried, 10);
    });
    trial.order(N, "move blue D20").days(3);
    assert_eq!((trial.n().hex, trial.army(N).convoys.len()), (hex("D4"), 0));
}

#[test]
fn columns_on_one_road_wait_for_each_other() {
    let mut trial = Trial::fed(|file| _ = add(file, N, "n2", "D4", 1000));
    trial.order(N, "move blue D20").days(1);
    // The first enters its third hex in the last minute of the day, and the second is half an hour behind.
    assert_eq!([trial.n().hex, trial.army(N).brigades[1].hex], [hex("D7"), hex("D6")]);
}

#[test]
fn a_thousand_men_bar_the_way_past_them_but_not_to_a_surprise() {
    let end = |men, surprise| {
        let mut trial = Trial::fed(|file| {
            (file.map.metres, file.figures.marching.surprise) = (1000, surprise);
            put(file, N, "D22", 3000);
            put(file, R, "C23", men);
            file.map.held = file
                .map
                .held
                .iter()
                .enumerate()
                .map(|(row, it)| if row == 3 || row == 2 { it.clone() } else { it.replace('r', "R") })
                .collect();
        });
        trial.order(N, "move blue D25").days(1).n().hex
    };
    assert_eq!([end(1000, 100), end(999, 100), end(1000, 200)], ["D22", "D25", "D25"].map(hex));
}

fn river(file: &mut OperationFile) {
    file.map.rivers = vec![River {
        name: "Río".into(),
        wide: true,
        course: vec![hex("A5"), hex("B5"), hex("C5"), hex("D5"), hex("E5"), hex("F5"), hex("G5")],
    }];
}

#[test]
fn a_bridge_is_cut_in_a_day_and_mended_in_two_nights() {
    let mut trial = Trial::fed(river);
    let minutes = |trial: &Trial| {
        trial.rules.march_minutes(Arm::Foot, (hex("D4"), hex("D5")), &trial.state.down(), true)
    };
    assert_eq!(minutes(&trial), 160);
    // By boat, and off the road.
    assert_eq!(minutes(trial.order(N, "cut D5").days(3)), 320 + 240);
    assert_eq!(minutes(trial.order(N, "mend D5").days(1)), 560);
    assert_eq!(minutes(trial.days(1)), 160);
    assert_eq!(trial.try_order(N, "cut D4"), Err(Refusal::NoBridge(hex("D4"))));
}

#[test]
fn a_bombed_bridge_is_out_for_a_day_and_a_flood_takes_it_for_longer() {
    let mut trial = Trial::fed(|file| {
        river(file);
        file.armies[R].aircraft = 120;
        file.timetable = vec![("1937-05-05".into(), Change::Flood(3))];
    });
    // Three hits in ten for 120 aircraft.
    assert!(trial.order(R, "air bridges").rolls(Roll::Bombing, 4).days(1).state.down().is_empty());
    assert!(trial.rolls(Roll::Bombing, 3).days(1).hq(N).bridges_down.contains(hex("D5")));
    let down: Vec<_> = (0..5).map(|_| trial.rolls(Roll::Bombing, 10).days(1).state.down().len()).collect();
    assert_eq!(down, [0, 1, 1, 1, 0]);
}
