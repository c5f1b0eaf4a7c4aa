//! The sample studies, tables saved again, and the table that a browser keeps in pieces.

use std::path::Path;

use super::*;
use crate::store::{IoError, Library, games_header, games_rows};
use crate::study::Trial;

const TABLE: &str = include_str!("../../../tests/samples/v1/games.csv");

fn sample(version: &str) -> StoredStudy {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(version);
    Library::on_disk().stored_study(&folder).unwrap()
}

fn trials(study: &StoredStudy) -> Vec<Trial> {
    study.trials().map(Result::unwrap).collect()
}

fn read(design: &Design, table: impl AsRef<[u8]>) -> Result<Vec<Trial>, BadRow> {
    read_games(design, table.as_ref()).collect()
}

#[test]
fn the_samples_open_whole() {
    let (finished, stopped) = (sample("v1"), sample("v2"));
    let design = &finished.manifest.design;
    let table =
        trials(&finished).iter().fold(games_header(design), |text, it| text + &games_rows(design, it));
    // Version 2 has more columns, after those of version 1.
    assert_eq!((table.lines().count(), finished.manifest.unfinished), (TABLE.lines().count(), false));
    assert!(
        table.lines().zip(TABLE.lines()).all(|(now, then)| now.starts_with(&format!("{then},"))),
        "{table}"
    );
    assert_eq!(read(design, &table), Ok(trials(&finished)));

    assert!(stopped.manifest.unfinished && stopped.manifest.is_same_study(&finished.manifest));
    let kept = trials(&stopped);
    let table = kept.iter().fold(games_header(design), |text, it| text + &games_rows(design, it));
    assert!(include_str!("../../../tests/samples/v2/games.csv").starts_with(&table));
    assert_eq!((kept.len(), stopped.missing()), (2, (3..=4).into()));
    assert_eq!(kept[0].wars[0].built.values().collect::<Vec<_>>(), [&6, &2, &0, &4, &0]);
}

#[test]
fn a_table_saved_again_gives_the_same_wars() {
    let study = sample("v1");
    let each_line =
        |change: fn(&str) -> String| TABLE.lines().map(|it| change(it) + "\n").collect::<String>();
    let mut sorted: Vec<_> = TABLE.lines().collect();
    sorted.sort_by_key(|line| line.split(',').nth(1));
    let tables = [
        format!("\u{feff}{}", TABLE.replace(',', ";").replace('\n', "\r\n")),
        format!("sep=;\nMy study\n\n{}", TABLE.replace(',', "; ").replace('\n', "\n;;;\n  \n")),
        TABLE.replace(',', "\t").to_uppercase(),
        TABLE.replace("\n4,", "\n4.00E+00,").replace(",14,", ",14.0,"),
        TABLE.trim_end().to_owned(),
        sorted.join("\n"),
        each_line(|line| format!("\"{}\",my note", line.replace(',', "\",\""))),
        each_line(|line| line.rsplit(',').collect::<Vec<_>>().join(",")),
    ];
    for table in tables {
        assert_eq!(read(&study.manifest.design, &table), Ok(trials(&study)), "{table}");
    }
    let ansi = encoding_rs::WINDOWS_1252.encode(TABLE).0;
    assert_eq!(read(&study.manifest.design, ansi), Ok(trials(&study)));
}

#[test]
fn a_doubtful_table_is_refused_with_the_line_and_the_cause() {
    let design = sample("v1").manifest.design;
    let refusal =
        |from, to| read(&design, TABLE.replacen(from, to, 1).replace('\n', "\r\n\r\n")).unwrap_err();
    let (column, found, expected) = ("result".into(), "win".into(), "draw".into());
    assert_eq!(refusal("draw", "win"), BadRow(3, RowError::Contradiction { column, found, expected }));
    assert_eq!(refusal("orders", "moves"), BadRow(1, RowError::MissingColumn("orders")));
    assert_eq!(refusal("turns", "Seed"), BadRow(1, RowError::RepeatedColumn("seed".into())));
    assert_eq!(refusal("\n2,", "\n1,"), BadRow(7, RowError::RepeatedSeed { seed: Seed(1), earlier_line: 3 }));
    assert_eq!(
        refusal(",102,", ",1E+02,"),
        BadRow(7, RowError::BadNumber { column: "orders".into(), found: "1E+02".into() })
    );
    assert_eq!(
        refusal("base", "mine"),
        BadRow(3, RowError::BadCell { column: "setting".into(), found: "mine".into() })
    );
    assert_eq!(read(&design, "1,2\n"), Err(BadRow(1, RowError::NoHeader)));
}

#[test]
fn a_browser_keeps_a_table_in_pieces_for_one_writer_and_leaves_room_for_saves() {
    let (library, folder, sample) = (Library::in_memory(), Path::new("frente/studies/last"), sample("v1"));
    let wars = trials(&sample).remove(0).wars;
    let trial = |seed| Trial { seed: Seed(seed), wars: wars.clone() };
    let open = || {
        let folder = library.lock_study(folder).unwrap();
        let earlier = folder.earlier(&sample.manifest).unwrap();
        folder.begin(&sample.manifest, &(1..=1_000_000).into(), earlier.as_ref()).unwrap()
    };
    let mut first = open();
    (1..=200).for_each(|seed| first.add(&trial(seed)).unwrap());
    let mut second = open();
    second.add(&trial(201)).unwrap();
    assert!(matches!(first.add(&trial(201)), Err(StudyError::InUse(_))));
    assert_eq!(trials(&library.stored_study(folder).unwrap()), (1..=201).map(trial).collect::<Vec<_>>());

    let full = (202..).find_map(|seed| second.add(&trial(seed)).err());
    let expected = FileError::new(folder.join(GAMES).display(), ReadError::CannotWrite(IoError::DiskFull));
    assert!(matches!(full, Some(StudyError::File(error)) if error == expected));
    assert!((3_000_000..3_600_000).contains(&library.table_pieces(folder).map(|it| it.len()).sum::<usize>()));
}
