//! Chapter 7.

use super::*;

fn seen(trial: &Trial, side: Side) -> Vec<(String, u32, Day)> {
    trial.hq(side).sightings.iter().map(|(hex, it)| (hex.to_string(), it.men, it.day)).collect()
}

fn apart(at: &str, enemy_at: &str) -> Trial {
    Trial::fed(|file| {
        put(file, N, at, 1000);
        put(file, R, enemy_at, 2000);
    })
}

#[test]
fn a_brigade_sees_the_next_hex_and_no_further() {
    let mut trial = apart("D22", "D23");
    assert_eq!(
        (seen(trial.days(1), N), seen(&trial, R)),
        (vec![("D23".into(), 2000, 0)], vec![("D22".into(), 1000, 0)])
    );
    assert_eq!(seen(apart("D21", "D23").days(1), N), []);
}

#[test]
fn the_report_table_halves_doubles_and_misplaces() {
    for (face, men) in (2..=10).zip([1000, 1000, 2000, 2000, 2000, 2000, 3000, 3000, 4000]) {
        assert_eq!(
            seen(apart("D22", "D23").rolls(Roll::Report, face).days(1), N),
            [("D23".into(), men, 0)],
            "{face}"
        );
    }
    let wrong = seen(apart("D22", "D23").rolls(Roll::Report, 1).days(1), N);
    assert_eq!((hex(&wrong[0].0).distance(hex("D23")), wrong[0].1, wrong.len()), (1, 2000, 1));
}

#[test]
fn a_hex_that_is_watched_is_judged_by_two_days() {
    assert_eq!(
        seen(apart("D22", "D23").rolls(Roll::Report, 10).days(1).rolls(Roll::Report, 2).days(1), N),
        [("D23".into(), 2500, 1)]
    );
}

#[test]
fn a_report_keeps_the_date_of_what_it_saw_and_comes_when_its_courier_does() {
    // 168 km are three days' ride, from the morning after.
    let mut trial = Trial::fed(|file| {
        file.open_war = true;
        put(file, N, "D22", 1000);
        put(file, R, "D23", 2000);
    });
    assert_eq!(seen(trial.days(3), N), []);
    assert_eq!(seen(trial.days(1), N), [("D23".into(), 2000, 0)]);
}

#[test]
fn a_sighting_stays_until_the_hex_is_seen_again_or_six_days_have_passed() {
    let mut trial = apart("D22", "D23");
    trial.days(1).order(N, "move blue D10").order(R, "move red D26");
    assert_eq!(seen(trial.days(5), N), [("D23".into(), 2000, 0)]);
    assert_eq!(seen(trial.days(1), N), []);
    assert_eq!(seen(apart("D22", "D23").days(1).order(R, "move red D26").days(1), N), []);
}

fn scouts(at: &str, enemy_at: &str) -> Trial {
    Trial::fed(|file| {
        put(file, N, at, 400);
        put(file, R, enemy_at, 2000);
        first(file, N).arm = Arm::Horse;
    })
}

#[test]
fn only_cavalry_scouts_and_at_half_its_speed() {
    assert_eq!(Trial::fed(|_| {}).try_order(N, "scout blue D20"), Err(Refusal::NoHorse));
    assert_eq!(scouts("D1", "A26").order(N, "move blue D20").days(2).n().hex, hex("D11"));
    assert_eq!(scouts("D1", "A26").order(N, "scout blue D20").days(2).n().hex, hex("D6"));
}

#[test]
fn scouts_see_two_hexes_ahead_and_either_side_of_the_hex_in_front_and_are_seen() {
    for (enemy_at, is_seen) in [("D23", true), ("C23", true), ("E23", true), ("D24", false), ("B23", false)] {
        let mut trial = scouts("D20", enemy_at);
        trial.order(N, "scout blue D21").days(1);
        assert_eq!([N, R].map(|side| seen(&trial, side).len()), [usize::from(is_seen); 2], "{enemy_at}");
        assert!(trial.hq(N).sightings.values().all(|it| it.source == Source::Scouts));
    }
}

#[test]
fn scouts_neither_attack_nor_stand() {
    let mut trial = scouts("D22", "D23");
    assert!(!trial.order(N, "scout blue D25").days(1).n().effort.fought);
    let mut trial = scouts("D22", "D23");
    trial.order(N, "scout blue D22").order(R, "attack red D22").days(1);
    assert_eq!((trial.n().hex, trial.n().losses), (hex("D21"), 0));
}

#[test]
fn aircraft_see_a_column_more_often_than_troops_at_a_halt_and_nothing_in_fog() {
    let sees = |order, face, weather| {
        let mut trial = Trial::fed(|file| {
            file.armies[N].aircraft = 10;
            file.timetable = vec![("1937-05-01".into(), Change::Weather(weather))];
            put(file, R, "D25", 2000);
        });
        !seen(trial.order(R, order).rolls(Roll::Aircraft, face).days(1), N).is_empty()
    };
    assert_eq!([4, 5].map(|face| sees("hold red", face, Weather::Clear)), [true, false]);
    assert_eq!([8, 9].map(|face| sees("move red Meta", face, Weather::Clear)), [true, false]);
    assert!(!sees("move red Meta", 1, Weather::Fog));
}

#[test]
fn what_the_enemy_does_out_of_sight_changes_no_report_and_no_die() {
    let views = |men, order: &str| {
        let trial = Trial::fed(|file| {
            put(file, N, "D22", 3000);
            put(file, R, "D23", 2000);
            add(file, R, "r2", "G23", men);
            file.figures.chance = super::super::figures::Chances { rain: 100, ..file.figures.chance };
        });
        let mut game = Game::new(trial.rules.clone(), crate::dice::Seed(4));
        for text in ["attack blue D23", "end", order, "end", "end", "end"] {
            game.play(trial.rules.read_order(text).unwrap()).unwrap();
        }
        (
            game.state().view(N),
            game.events().iter().copied().filter(|event| Operation::is_told(event, N)).collect::<Vec<_>>(),
        )
    };
    assert_eq!(views(500, "hold r2"), views(9000, "move r2 G24"));
    assert_eq!(views(500, "hold r2").0.day, 1);
}

#[test]
fn troops_who_were_heard_fighting_stay_on_the_map_though_their_report_is_late() {
    let mut trial = Trial::fed(|file| {
        put(file, N, "D21", 3000);
        put(file, R, "D23", 1000);
        file.figures.signals.wire_km = 1;
    });
    trial.order(N, "attack blue D23").days(1);
    assert!(trial.hq(N).on_line.is_empty());
    assert_eq!(trial.hq(N).returns[0].brigade.hex, hex("D22"));
}

#[test]
fn a_sighting_goes_when_its_hex_is_open_to_the_convoys() {
    let mut trial = apart("D4", "A26");
    for at in ["D12", "D25"] {
        trial.state.armies[N].headquarters.sightings.insert(hex(at), Sighting::new(0, 500, Source::Hearsay));
    }
    assert_eq!(seen(trial.days(1), N), [("D25".into(), 500, 0)]);
}
