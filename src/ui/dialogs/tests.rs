use std::path::Path;

use egui::{Key, Modifiers};

use crate::campaign::{Game, Order, Scenario};
use crate::dice::Seed;
use crate::store::{FileKind, Library, Save};
use crate::text::Language;
use crate::ui::driver::Driver;

/// A game in its first combat phase.
fn save() -> Save {
    let mut game = Game::new(Scenario::standard(), Seed(5));
    game.play(Order::End).unwrap();
    Save::new(game)
}

fn save_as(driver: &mut Driver, name: &str) {
    driver.app.shell.open_save(&save());
    driver.settle();
    driver.write(name);
}

#[test]
fn settings_outlast_the_window() {
    let library = Library::in_memory();
    let mut driver = Driver::with(library.clone());
    for name in ["title.settings", "settings.language.2", "settings.real-dice", "settings.scale.3"] {
        driver.click(name);
    }
    let again = &Driver::with(library).app.shell;
    assert_eq!(
        (again.language(), again.settings.real_dice, again.settings.scale),
        (Language::Spanish, true, Some(150))
    );
}

#[test]
fn no_faulty_file_stops_the_start() {
    let library = Library::in_memory();
    let autosave = library.autosave_folder().join("auto-000001-5.ron");
    for path in [
        library.path(FileKind::Settings, "settings"),
        library.path(FileKind::Map, "spain"),
        autosave,
        library.path(FileKind::Position, "editor"),
    ] {
        library.write(&path, "(oops").unwrap();
    }
    let mut driver = Driver::with(library);
    assert!(driver.fact("notice").contains("spain.ron"));
    assert!(!driver.has("title.continue"));
    driver.click("title.editor");
    assert!(driver.has("unit.legion.1"));
}

#[test]
fn a_save_is_listed_and_replaced_or_deleted_only_on_purpose() {
    let mut driver = Driver::new();
    save_as(&mut driver, "Ebro, año 1938");
    driver.key(Modifiers::NONE, Key::Enter);
    save_as(&mut driver, "ebro, ano 1938");
    assert!(driver.says("Saving replaces it"));
    driver.click("save.save");
    driver.click("title.load");
    assert!(
        driver.says("Ebro, año 1938") && driver.says("Summer 1936 · Nationalists · Combat · two players")
    );
    assert!(!driver.has("load.open.1"));
    for (answer, left) in [("load.keep", 1), ("load.confirm", 0)] {
        driver.click("load.delete.0");
        driver.click(answer);
        assert_eq!(driver.app.shell.library.list(FileKind::Save).len(), left);
    }
}

#[test]
fn a_damaged_save_is_explained_and_the_last_good_autosave_offered() {
    let library = Library::in_memory();
    library.autosave(&mut save()).unwrap();
    library.write(&library.path(FileKind::Save, "cut"), &save().to_text().as_bytes()[..900]).unwrap();
    let mut driver = Driver::with(library);
    driver.click("title.load");
    driver.click("load.open.0");
    assert!(driver.says("cut.ron") && driver.says("Summer 1936 · Nationalists · Combat"));
    driver.click("faulty.recover");
    assert_eq!(driver.fact("screen"), "play");
}

#[test]
fn continuing_says_when_the_newest_autosave_is_damaged() {
    let library = Library::in_memory();
    library.autosave(&mut save()).unwrap();
    let mut other = Save::new(Game::new(Scenario::standard(), Seed(6)));
    library.write(&library.autosave(&mut other).unwrap(), "").unwrap();
    let mut driver = Driver::with(library);
    driver.click("title.continue");
    assert!(driver.has("faulty.recover"));
}

#[test]
fn a_dropped_file_opens_on_the_screen_that_suits_it() {
    let position =
        "(turn: \"Fall 1937\", side: Republican, phase: Combat, brp: 3, nationalist_hexes: [], units: [])";
    for (text, fact, value) in [
        (save().to_text().as_str(), "screen", "play"),
        (position, "screen", "editor"),
        ("\u{89}PNG", "dialog", "faulty"),
    ] {
        let mut driver = Driver::new();
        driver.app.shell.library.write(Path::new("elsewhere/file"), text).unwrap();
        driver.drop_file(Path::new("elsewhere/file"));
        assert_eq!(driver.fact(fact), value);
    }
}

/// What Continue opens in a second window, as if the first had been killed: the screen and the facts asked for.
fn continued<const N: usize>(driver: &Driver, facts: [&str; N]) -> [String; N] {
    let mut again = Driver::with(driver.app.shell.library.clone());
    again.click("title.continue");
    facts.map(|name| again.fact(name).to_owned())
}

#[test]
fn every_order_is_on_disk_at_once_and_continue_resumes_any_kind_of_game() {
    for (clicks, facts, expected) in [
        ("title.new new.start unit.legion.1 hex.Y8", ["screen", "orders"], ["play", "1"]),
        ("title.new new.start unit.legion.1 hex.Y8 undo", ["screen", "orders"], ["play", "0"]),
        ("title.tutorial lesson.next", ["screen", "lesson"], ["play", "1"]),
        ("title.battles battles.guided lesson.next", ["screen", "lesson"], ["battle", "1"]),
        ("title.battles battles.start battle.fire-all", ["screen", "battle.orders"], ["battle", "1"]),
    ] {
        let mut driver = Driver::new();
        driver
            .app
            .shell
            .library
            .write(&Path::new("frente/autosaves").join("auto-000001-5.ron"), save().to_text())
            .unwrap();
        clicks.split(' ').for_each(|name| driver.click(name));
        assert_eq!(continued(&driver, facts), expected, "{clicks}");
    }
}

#[test]
fn a_game_that_is_opened_or_taken_over_is_the_one_that_continue_opens() {
    let mut driver = Driver::new();
    for name in ["title.new", "new.start", "unit.legion.1", "hex.Y8", "menu", "menu.leave"] {
        driver.click(name);
    }
    let library = driver.app.shell.library.clone();
    library.write(&library.path(FileKind::Save, "passed"), save().to_text()).unwrap();
    driver.drop_file(&library.path(FileKind::Save, "passed"));
    assert_eq!(continued(&driver, ["phase", "orders"]), ["combat", "1"]);
    for name in ["hand-over.begin", "menu", "study.replay", "replay.take-over", "take-over.play"] {
        driver.click(name);
    }
    assert_eq!(continued(&driver, ["phase", "orders"]), ["movement", "0"]);
}

#[test]
fn autosaves_are_listed_and_deleted_by_game() {
    let library = Library::in_memory();
    for phases in [3, 2] {
        let mut save = save();
        for _ in 0..phases {
            save.game.play(Order::End).unwrap();
            library.autosave(&mut save).unwrap();
        }
    }
    let mut driver = Driver::with(library.clone());
    driver.click("title.load");
    assert!(driver.says("seed 5") && driver.has("load.open.1") && !driver.has("load.open.2"));
    driver.click("load.earlier.1");
    assert!(driver.has("load.open.2"));
    driver.click("load.delete.0");
    driver.click("load.confirm");
    assert_eq!(library.autosaves_by_game().iter().map(Vec::len).collect::<Vec<_>>(), [2]);
}

#[test]
fn opening_a_passed_game_says_how_its_rules_differ() {
    let mut driver = Driver::new();
    driver
        .app
        .shell
        .library
        .write(Path::new("war.ron"), save().to_text().replace("income: 15", "income: 60"))
        .unwrap();
    driver.drop_file(Path::new("war.ron"));
    assert!(driver.says("sides.republican.income is 60, not 15"));
    driver.click("remarks.close");
    assert_eq!(driver.fact("screen"), "play");
}
