//! Files as people really save them, and as they get them wrong.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_normalization::UnicodeNormalization;

use crate::campaign::{DefinitionError, STANDARD_SCENARIO, Scenario, Setup};
use crate::store::*;

const CLEAN: &str = r#"(
    turn: "Fall 1937", side: Republican, phase: Combat, brp: 15,
    nationalist_hexes: ["Cádiz", "La Coruña", "V14"],
    units: [("legion.1", "Cádiz"), ("r-reg.1", "Córdoba")],
    fought: ["r-reg.1"], brigades: Kept, collapsed: true,
)"#;

fn read(bytes: impl AsRef<[u8]>) -> Result<Setup, FileError> {
    read_position(&Source::new("p.ron", bytes)?, &Scenario::classic()).map(|(_, setup)| setup)
}

fn errors(old: &str, new: &str) -> Vec<(Option<usize>, ReadError)> {
    assert!(CLEAN.contains(old));
    let FileError(errors) = read(CLEAN.replacen(old, new, 1)).unwrap_err();
    errors.into_iter().map(|found| (found.line, found.cause)).collect()
}

#[test]
fn an_untidy_file_gives_the_same_game() {
    let untidy = [
        CLEAN.to_uppercase(),
        CLEAN.to_lowercase(),
        CLEAN.nfd().collect(),
        CLEAN.replace("Cádiz", " cadiz ").replace("La Coruña", "la-coruna").replace("V14", "v14 "),
        CLEAN.replace("Fall 1937", " autumn  1937 ").replace("legion.1", " Legion.1 "),
        CLEAN.replace("nationalist_hexes", "nationalist-hexes"),
        CLEAN.replace("nationalist_hexes", "nationalistHexes"),
        CLEAN.replace("Kept", "Some(kept)").replace("true", "True"),
        CLEAN.replace("Republican", "\"republican\"").replace("Combat", "\" Combat\""),
        CLEAN.replace(' ', "\u{a0}").replace('\n', " \t\r\n"),
        format!("// A comment\nPosition{CLEAN} /* and another */ // with no line end"),
    ];
    for text in untidy {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
    assert!(read(CLEAN).is_ok());
}

fn utf_16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

#[test]
fn every_usual_encoding_gives_the_same_text() {
    let marked = format!("\u{feff}{CLEAN}");
    let files = [
        marked.clone().into(),
        CLEAN.replace('\n', "\r").into(),
        format!("{CLEAN}\u{1a}\0\0").into(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        latin_1(CLEAN),
        latin_1(&CLEAN.replace(", ", ",\u{a0}")),
    ];
    for bytes in files {
        assert_eq!(Source::new("", &bytes).unwrap().text(), CLEAN, "{bytes:?}");
    }
}

#[test]
fn an_encoding_that_cannot_be_told_is_refused() {
    let (head, tail) = CLEAN.split_at(CLEAN.find("units").unwrap());
    let mixed = [head.into(), latin_1(tail)].concat();
    let marked = ["\u{feff}".as_bytes(), &mixed].concat();
    for bytes in [mixed, marked, utf_16(CLEAN, u16::to_le_bytes), utf_16(CLEAN, u16::to_be_bytes)] {
        assert_eq!(read(&bytes).unwrap_err().cause(), Some(&ReadError::Encoding), "{bytes:?}");
    }
}

#[test]
fn any_wrong_quotation_mark_or_lost_bracket_is_found_at_its_line() {
    let text = Library::in_memory().named(FileKind::Battle, "jarama").unwrap().text().to_owned();
    let quotes = [("", Syntax::PairedQuotes), ("”", Syntax::StraightQuotes)];
    for (at, mark) in text.trim_end().trim_end_matches(')').match_indices(['"', ')', ']', '}']).step_by(5) {
        let (head, tail) = (&text[..at], &text[at + 1..]);
        if ["//", "#!"].iter().any(|aside| head.rsplit('\n').next().unwrap().contains(aside)) {
            continue;
        }
        let error =
            |new| read_battle(&Source::new("", [head, new, tail].concat()).unwrap()).unwrap_err().0.remove(0);
        let line = 1 + head.matches('\n').count();
        if mark == "\"" {
            for (new, syntax) in quotes {
                assert_eq!((error(new).line, error(new).cause), (Some(line), ReadError::Expected(syntax)));
            }
        } else {
            // A bracket that had a line to itself is missed at the end of the line before.
            assert!(matches!(error("").cause, ReadError::LostBracket { .. }), "{line}: {:?}", error(""));
            assert!(error("").line == Some(line) || error("").line == Some(line - 1), "{line}");
        }
    }
}

#[test]
fn a_text_of_several_lines_is_not_blamed_for_another_slip() {
    let about = "about: {\"en\": \"One\n“two”\", \"es\": \"Uno\ndos\"}, brp: 15";
    assert_eq!(errors("brp: 15,", about), [(Some(4), ReadError::Expected(Syntax::Comma))]);
}

#[test]
fn a_calendar_that_outlasts_its_results_opens_but_fails_the_check() {
    let check = |last: &str| {
        let text = STANDARD_SCENARIO.replace("last_turn: \"Fall 1939\"", &format!("last_turn: \"{last}\""));
        let source = Source::new("s.ron", text).unwrap();
        source.check_results(&Library::in_memory().read_scenario(&source, None).unwrap())
    };
    assert_eq!((check("Fall 1939"), check("Fall 1937")), (Ok(()), Ok(())));
    let found = check("Fall 1941").unwrap_err().0.remove(0);
    assert!(STANDARD_SCENARIO.lines().nth(found.line.unwrap() - 1).unwrap().contains("by_turn"));
    assert!(matches!(found.cause, ReadError::Campaign(DefinitionError::ResultsEndEarly { .. })));
}

#[test]
fn a_scenario_in_lower_case_gives_the_same_game() {
    let (head, tables) = STANDARD_SCENARIO.split_once("tables: (").unwrap();
    let source = Source::new("s.ron", format!("{}tables: ({tables}", head.to_lowercase())).unwrap();
    let (read, standard) = (Library::in_memory().read_scenario(&source, None).unwrap(), Scenario::standard());
    assert_eq!(
        (&read.setup, &read.tables, &read.figures),
        (&standard.setup, &standard.tables, &standard.figures)
    );
}

#[test]
fn a_slip_of_notation_is_named_at_its_line() {
    let expected = |line, syntax| vec![(Some(line), ReadError::Expected(syntax))];
    assert_eq!(errors("brp: 15,", "brp: 15"), expected(2, Syntax::Comma));
    assert_eq!(errors("\"V14\"]", "\"V14\""), [(Some(3), ReadError::LostBracket { opened: 3 })]);
    assert_eq!(errors("15", "\"lots\""), expected(2, Syntax::WholeNumber));
    assert_eq!(errors("15", "1.5"), expected(2, Syntax::WholeNumber));
    assert_eq!(errors("15", "70000"), expected(2, Syntax::NumberInRange));
    assert_eq!(errors("15", "-1"), expected(2, Syntax::NumberInRange));
    assert_eq!(errors("\"V14\"", "V14"), expected(3, Syntax::Text));
    assert_eq!(errors("[\"r-reg.1\"]", "\"r-reg.1\""), expected(5, Syntax::List));
    assert_eq!(errors("true", "maybe"), expected(5, Syntax::Switch));
    assert_eq!(errors("\n)", "\n))"), expected(6, Syntax::End));
    assert_eq!(errors("\n)", ""), [(Some(5), ReadError::Truncated)]);
    assert_eq!(errors("brp: 15,", ""), [(Some(6), ReadError::MissingField("brp"))]);
    assert_eq!(errors("collapsed: true", "BRP: 3"), [(Some(5), ReadError::RepeatedField("brp"))]);
    assert_eq!(errors("(\n", "(version: 2, new: 1,\n"), [(None, ReadError::Newer { version: 2, known: 1 })]);
}

#[test]
fn a_misspelt_field_is_an_error_even_if_it_is_optional() {
    let found = errors("fought", "fougth");
    assert!(
        matches!(&found[..], [(Some(5), ReadError::UnknownField { nearest: Some(field), .. })] if field == "fought")
    );
}

#[test]
fn faulty_settings_are_reported_and_kept_aside() {
    #[derive(Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Settings {
        real_dice: bool,
    }
    let library = Library::in_memory();
    assert_eq!(library.settings(), Ok(Settings::default()));
    library.write_settings(&Settings { real_dice: true }).unwrap();
    assert_eq!(library.settings(), Ok(Settings { real_dice: true }));
    let spoil = |text| library.write(&library.settings_path(), text).unwrap();
    for text in ["(real_dice: 1)", "(real_dice: 2)", "(real_dice: 2)"] {
        spoil(text);
        assert!(library.settings::<Settings>().is_err());
    }
    // This one is spoilt while the window is open.
    spoil("(real_dice: 3)");
    library.write_settings(&Settings::default()).unwrap();
    let kept =
        ["1.bad", "2.bad", "bad"].map(|end| library.read(Path::new(&format!("frente/settings.ron.{end}"))));
    assert_eq!(
        kept.map(|copy| copy.unwrap().text().to_owned()),
        [1, 2, 3].map(|n| format!("(real_dice: {n})"))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1936), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_case_of_no_letter_matters(upper in prop::collection::vec(any::<bool>(), CLEAN.len())) {
        let letter = |(c, upper): (char, bool)| if upper { c.to_uppercase().to_string() } else { c.to_lowercase().to_string() };
        prop_assert_eq!(read(CLEAN.chars().zip(upper).map(letter).collect::<String>()), read(CLEAN));
    }

    #[test]
    fn any_bytes_are_read_or_refused_with_a_cause(at in 0..CLEAN.len(), noise in prop::collection::vec(any::<u8>(), 0..12)) {
        let (head, tail) = CLEAN.as_bytes().split_at(at);
        if let Err(FileError(errors)) = read([head, &noise, tail].concat()) {
            prop_assert!(!errors.is_empty());
        }
    }
}
