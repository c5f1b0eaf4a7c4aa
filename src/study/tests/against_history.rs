//! Wars made by hand, set against the real one.

use super::{fallen, hexes, history, opening, turn, war_of, what_if};
use crate::campaign::{Calendar, Hexes, Scenario};
use crate::side::Side;
use crate::store::Library;
use crate::study::{AgainstHistory, Case, Condition, HexCount, Measure, Measured, Reading, Record};

fn measured(case: &Case, wars: &[Record]) -> Vec<Measured> {
    let mut sum = AgainstHistory::new(case, &history());
    wars.iter().for_each(|war| sum.add(war));
    sum.measures().collect()
}

fn span(first: &str, last: &str) -> Calendar {
    Calendar { first: turn(first), last: turn(last) }
}

fn means(wars: &[Record]) -> Vec<(f64, f64)> {
    let mean = |it: Measured| match it.reading {
        Reading::Mean { wars, real } => Some((wars.unwrap().value, real)),
        _ => None,
    };
    measured(&opening(), wars).into_iter().filter_map(mean).collect()
}

#[test]
fn the_measures_follow_from_the_real_war() {
    let (city, early) = (|name| hexes(name).only().unwrap(), turn("Winter 1937"));
    let shares = [
        Condition::SurrenderIn(span("Fall 1938", "Fall 1939")),
        Condition::SurrenderBy(early),
        Condition::NoSurrender,
        Condition::FallsFirst { first: hexes("Bilbao"), others: hexes("Madrid Barcelona Valencia") },
        Condition::LostBy(city("Madrid"), early),
        Condition::LostBy(city("Valencia"), early),
        Condition::FallInOrder(["Bilbao", "Barcelona", "Madrid Valencia"].map(hexes).into()),
    ];
    let means = [
        HexCount::OffFront(span("Summer 1936", "Winter 1938")),
        HexCount::ChangingHands(span("Winter 1936", "Winter 1938")),
    ];
    let falls = ["Bilbao", "Madrid", "Barcelona", "Valencia"].map(city).map(Measure::MedianFall);
    let expected = [&shares.map(Measure::Share)[..], &means.map(Measure::Mean), &falls].concat();
    assert_eq!(measured(&opening(), &[]).into_iter().map(|it| it.measure).collect::<Vec<_>>(), expected);
}

#[test]
fn a_later_start_has_no_measure_of_what_is_past() {
    let case = Library::in_memory().later_starts(&Scenario::standard()).sound.remove(1).case;
    let measures: Vec<_> = measured(&case, &[]).into_iter().map(|it| it.measure).collect();
    let first = Condition::FallsFirst { first: hexes("Barcelona"), others: hexes("Madrid Valencia") };
    assert!(measures.contains(&Measure::Share(first)));
    assert!(measures.contains(&Measure::Mean(HexCount::OffFront(span("Spring 1938", "Winter 1938")))));
    let is_early =
        |it: &Measure| matches!(it, Measure::Share(Condition::SurrenderBy(_) | Condition::LostBy(..)));
    assert!(!measures.iter().any(is_early));
}

#[test]
fn shares_and_medians_count_the_wars_beside_history() {
    let wars = [
        // The real order, with the last three together.
        fallen(&[("Bilbao", "Summer 1937"), ("Barcelona Madrid Valencia", "Fall 1938")]),
        // Bilbao first, but Madrid before Barcelona.
        fallen(&[("Bilbao", "Fall 1936"), ("Madrid", "Winter 1937"), ("Barcelona Valencia", "Summer 1938")]),
        // Bilbao only together with another.
        fallen(&[("Bilbao Valencia", "Spring 1937"), ("Barcelona Madrid", "Winter 1937")]),
        // Bilbao first, and the order unfinished.
        fallen(&[("Bilbao", "Spring 1937"), ("Barcelona", "Fall 1939")]),
    ];
    let (mut shares, mut medians) = (Vec::new(), Vec::new());
    for it in measured(&opening(), &wars) {
        match it.reading {
            Reading::Share { wars, real } => shares.push((wars.value * 4.0, real)),
            Reading::Median { wars, real } => medians.push([wars.unwrap().value, real].map(Option::unwrap)),
            Reading::Mean { .. } => {}
        }
    }
    let expected =
        [(1.0, true), (1.0, false), (1.0, false), (3.0, true), (2.0, false), (1.0, false), (1.0, true)];
    assert_eq!(shares, expected);
    // The second of the four falls of Bilbao, Madrid, Barcelona and Valencia.
    let expected = [
        ["Spring 1937", "Summer 1937"],
        ["Winter 1937", "Spring 1939"],
        ["Summer 1938", "Winter 1938"],
        ["Summer 1938", "Spring 1939"],
    ];
    assert_eq!(medians, expected.map(|pair| pair.map(turn)));
}

#[test]
fn hexes_are_counted_season_by_season() {
    let (history, sc) = (history(), Scenario::standard());
    let real: Vec<Hexes> = sc.calendar.turns().take(12).map(|turn| history.nationalist_after(turn)).collect();
    let as_it_was = war_of(real.clone(), Some(Side::Republican));
    let [(off, _), (changing, really)] = means(&[as_it_was.clone(), as_it_was.clone()])[..] else { panic!() };
    assert_eq!((off, changing, format!("{really:.1}").as_str()), (0.0, really, "1.3"));

    // Valencia is lost for one season: 1 hex off in 11 seasons, and 2 more changes in 9, in one war of two.
    let mut raided = real.clone();
    raided[4] |= hexes("Valencia");
    let found = means(&[as_it_was, war_of(raided, Some(Side::Republican))]);
    assert!((found[0].0 - 1.0 / 22.0).abs() < 0.001 && (found[1].0 - really - 1.0 / 9.0).abs() < 0.001);

    // After a surrender in the tenth season, all that the real Republic held in the eleventh is off the front.
    let short = war_of(real[..10].to_vec(), Some(Side::Republican));
    let off = (sc.map.all - real[10]).len() as f64 / 11.0;
    assert!((means(&[short.clone(), short])[0].0 - off).abs() < 0.001);
}

#[test]
fn only_the_standard_rules_were_fitted_and_never_to_no_surrender() {
    let unfitted = measured(&opening(), &[]).into_iter().filter(|it| !it.is_fitted).map(|it| it.measure);
    assert_eq!(unfitted.collect::<Vec<_>>(), [Measure::Share(Condition::NoSurrender)]);
    let changed = opening().under(Some(&what_if("no-german-aid"))).unwrap();
    assert!(measured(&changed, &[]).iter().all(|it| !it.is_fitted));
}
