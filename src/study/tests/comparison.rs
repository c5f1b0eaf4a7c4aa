//! Pairs of wars made by hand: survival, the reasons for it, and the ranking.

use super::{RECRUITS, fallen, hexes, opening, turn, what_if};
use crate::campaign::{Event, Kind, Scenario};
use crate::dice::Seed;
use crate::store::Library;
use crate::study::{Design, Findings, Given, Pair, Record, Replay, Trial, WhatIf};
use crate::text::{Language, StudyWords};

const EVERY_CITY: &str = "Bilbao Madrid Barcelona Valencia";

fn kind(id: &str) -> Kind {
    Scenario::standard().roster.find_kind(id).unwrap()
}

fn findings(design: &Design, trials: impl IntoIterator<Item = Vec<Record>>) -> Findings {
    let mut findings = Findings::new(design, None);
    (1..).zip(trials).for_each(|(seed, wars)| findings.add(&Trial { seed: Seed(seed), wars }));
    findings
}

fn said(design: &Design, findings: &Findings) -> (String, Vec<String>) {
    let origin = &Library::in_memory().origin(&design.origin, &Given::default());
    let words = StudyWords { language: Language::English, design, findings, origin };
    (words.answer(), words.why(&findings.comparisons[0]))
}

/// Every neighbour of a hex.
fn ring(name: &str) -> String {
    let map = &Scenario::standard().map;
    map.around(hexes(name)).iter().map(|hex| map[hex].coord.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_republic_is_split_when_cities_that_it_still_holds_are_cut_apart() {
    assert_eq!(opening().joined_cities(), hexes("Madrid Barcelona Valencia"));
    assert_eq!(fallen(&[(&ring("Barcelona"), "Spring 1938")]).split, Some(turn("Spring 1938")));
    assert_eq!(fallen(&[(&ring("Bilbao"), "Fall 1936")]).split, None, "it was never joined");
    assert_eq!(fallen(&[("Barcelona", "Fall 1937"), (&ring("Barcelona"), "Spring 1938")]).split, None);
}

#[test]
fn a_war_records_the_factors_that_its_log_builds() {
    let war = Design::new(opening(), RECRUITS, None, None).unwrap().play(Seed(5)).wars.remove(0);
    let (replay, sc) = (Replay::new(&super::rerun(&opening(), 5)), Scenario::standard());
    for (&kind, &factors) in &war.built {
        let built = replay.lines.iter().flat_map(|line| &line.events).filter_map(|event| match *event {
            Event::Built { unit, .. } if sc.roster[unit].kind == kind => Some(sc.roster[unit].factors.0),
            _ => None,
        });
        assert_eq!(factors, built.map(u32::from).sum::<u32>(), "{}", sc.roster[kind].id);
    }
    assert!(war.built.values().sum::<u32>() > 0);
}

#[test]
fn the_answer_is_survival_and_the_reasons_are_what_clearly_differs() {
    let design = Design::new(opening(), RECRUITS, None, Some(&what_if("fair-soviet-prices"))).unwrap();
    let built = |armor, infantry, war| Record {
        built: [(kind("soviet-armor"), armor), (kind("r-reg"), infantry)].into(),
        ..war
    };
    // Two years, against three and a half: 6 factors of infantry a year in both.
    let cut = [(&*ring("Barcelona"), "Winter 1937"), (EVERY_CITY, "Spring 1938")];
    let falls = built(2, 12, fallen(&cut));
    let lasts = built(21, 21, fallen(&[("Bilbao Barcelona Valencia", "Spring 1938")]));
    let pair = |seed| vec![falls.clone(), if seed < 15 { lasts.clone() } else { falls.clone() }];

    let (answer, why) = said(&design, &findings(&design, (0..20).map(pair)));
    // Bonett and Price: 15/22 ± 1.96 × √((17/22 − (15/22)²) / 22).
    assert!(answer.contains("compared with Standard rules: the Republic is alive when the world war begins"));
    assert!(
        answer.ends_with("0% (0–16%) → 75% (53–89%). The change is +75 points (+45 to +91)."),
        "{answer}"
    );
    // Madrid: 7 seasons in 15 pairs of 20, or 5.25 ± 2.093 × 0.695. Armor: (15 × 6 + 5 × 1) / 20.
    let expected = [
        "Madrid holds to the end in 0% → 75% of the wars, a change of +75 points (+45 to +91). Its fall moves by \
         +5.3 seasons (+3.8 to +6.7).",
        "Factors built a year: Soviet armor, 1.0 → 4.8.",
        "The Republic is split (between Madrid, Barcelona and Valencia) in 100% → 25% of the wars, a change of \
         −75 points (−91 to −45). Median season of the split: Winter 1937 → Winter 1937.",
    ];
    assert_eq!(why, expected);

    let (answer, why) = said(&design, &findings(&design, (15..35).map(pair)));
    assert!(answer.ends_with("That could be luck."));
    assert!(why[0].starts_with("No city") && why[1].starts_with("Neither side"), "{why:?}");
    assert_eq!(said(&design, &findings(&design, (0..3).map(pair))).1, ["There are too few wars to say why."]);
}

fn named(id: &str, against: Option<&str>) -> WhatIf {
    WhatIf { id: id.into(), against: against.map(str::to_owned), ..what_if("open-frontier") }
}

#[test]
fn a_ranking_compares_each_what_if_with_its_own_baseline() {
    let all = [
        named("other-aims", Some("real-aims")),
        named("real-aims", None),
        named("slow", None),
        named("same", None),
    ];
    let design = Design::ranking(opening(), RECRUITS, &all).unwrap();
    let [early, late] = ["Fall 1937", "Fall 1938"].map(|turn| fallen(&[(EVERY_CITY, turn)]));
    let wars = vec![early.clone(), late.clone(), fallen(&[]), late, early];
    let findings = findings(&design, [wars.clone(), wars]);
    let ranking: Vec<_> =
        findings.ranking().iter().map(|it| (it.pair, it.survival.change_of_share().value)).collect();
    let expected = [(0, 2, 1.0), (0, 3, 0.0), (0, 4, 0.0), (2, 1, -1.0)];
    assert_eq!(ranking, expected.map(|(base, other, change)| (Pair { base, other }, change)));
}

#[test]
fn a_what_if_whose_baseline_cannot_be_played_is_left_out_with_it() {
    let unfit = WhatIf { set: vec![("no-such-setting".into(), "1".into())], ..named("unfit", None) };
    let all = vec![named("b", Some("a")), named("a", Some("unfit")), unfit, named("fit", None)];
    let ids = |what_ifs: Vec<WhatIf>| what_ifs.into_iter().map(|it| it.id).collect::<Vec<_>>().join(" ");
    assert_eq!(<[_; 2]>::from(opening().playable(all)).map(ids), ["fit", "unfit a b"]);
}
