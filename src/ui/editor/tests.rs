use egui::{Key, Modifiers};

use super::*;
use crate::campaign::Scenario;
use crate::store::{Library, read_position};
use crate::ui::driver::Driver;

/// Saves the position through the dialog, and reads the file back.
fn saved(driver: &mut Driver) -> Setup {
    driver.click("editor.save");
    driver.write("test");
    driver.key(Modifiers::NONE, Key::Enter);
    let source = driver.app.shell.library.named(FileKind::Position, "test").unwrap();
    read_position(&source, &Scenario::standard()).unwrap().1
}

#[test]
fn counters_and_control_are_placed_by_clicks_and_saved() {
    let (mut driver, scenario) = (Driver::on(Editor::new), Scenario::standard());
    let (hex, unit) = (|name| scenario.map.find(name).unwrap(), |id| scenario.roster.find(id).unwrap());
    for name in ["editor.kind.carlist", "hex.W11", "editor.tool.1", "hex.Y8", "editor.tool.0"] {
        driver.click(name);
    }
    driver.drag("unit.legion.1", "hex.V11");
    driver.right_click("unit.anarchist.1");
    for name in ["unit.carlist.1", "editor.fought", "editor.page.1", "editor.turn.more", "editor.side.1"] {
        driver.click(name);
    }
    let setup = saved(&mut driver);
    assert!(setup.units.contains(&(unit("carlist.1"), hex("Toledo"))));
    assert!(setup.units.contains(&(unit("legion.1"), hex("Talavera"))));
    assert!(setup.units.iter().all(|&(other, _)| other != unit("anarchist.1")));
    let gained: Hexes = ["Toledo", "Talavera", "Sevilla"].map(hex).into_iter().collect();
    assert_eq!(setup.nationalist_hexes, scenario.setup.nationalist_hexes | gained);
    assert_eq!(setup.fought, Units::of(unit("carlist.1")));
    assert_eq!((setup.turn.to_string().as_str(), setup.side), ("Fall 1936", Side::Republican));
}

#[test]
fn what_the_rules_forbid_is_refused_with_a_reason() {
    let mut driver = Driver::on(Editor::new);
    let counters = driver.fact("counters").to_owned();
    // A third unit in Barcelona, an aircraft in the open, an enemy in Madrid, and a kind that has not arrived.
    for (kind, hex) in [("r-reg", "W16"), ("italian-air", "T13"), ("carlist", "V12"), ("soviet-armor", "X12")]
    {
        driver.click(&format!("editor.kind.{kind}"));
        driver.click(&format!("hex.{hex}"));
        assert_ne!(driver.fact("notice"), "", "{kind}");
        assert_eq!(driver.fact("counters"), counters);
    }
    assert!(!driver.has("editor.undo"));
}

#[test]
fn an_unsound_position_can_be_mended_but_not_saved_or_played() {
    let mut driver = Driver::on(Editor::new);
    let next_turn = ["editor.page.1", "editor.turn.more", "editor.page.0"];
    for name in
        next_turn.into_iter().chain(["editor.kind.brigade", "hex.X12", "editor.page.1", "editor.turn.less"])
    {
        driver.click(name);
    }
    assert!(!driver.has("editor.save") && !driver.has("editor.play"));
    driver.click("editor.mend");
    assert!(driver.has("editor.play") && !driver.has("unit.brigade.1"));
}

#[test]
fn undo_and_redo_work_and_leaving_loses_nothing() {
    let mut driver = Driver::on(Editor::new);
    driver.click("editor.clear");
    driver.key(Modifiers::COMMAND, Key::Z);
    assert!(driver.has("unit.legion.1"));
    for name in ["editor.redo", "back", "title.editor"] {
        driver.click(name);
    }
    assert_eq!(driver.fact("counters"), "0");
}

#[test]
fn a_position_can_be_played() {
    let mut driver = Driver::on(Editor::new);
    for name in
        ["editor.kind.carlist", "hex.W11", "editor.page.1", "editor.turn.more", "editor.play", "new.start"]
    {
        driver.click(name);
    }
    assert_eq!((driver.fact("screen"), driver.fact("turn"), driver.fact("brp")), ("play", "Fall 1936", "10"));
    assert!(driver.has("unit.carlist.1"));
}

/// The editor with a counter added, and with an International Brigade that has not arrived.
fn with_a_misplaced_counter(library: &Library) -> Driver {
    let mut driver = Driver::with(library.clone());
    let clicks = "title.editor editor.kind.carlist hex.W11 editor.page.1 editor.turn.more editor.page.0 \
        editor.kind.brigade hex.X12 editor.page.1 editor.turn.less";
    clicks.split(' ').for_each(|name| driver.click(name));
    assert!(driver.has("editor.mend"));
    driver
}

/// The editor in another window, as after a kill or a reload: the first has had no chance to leave.
fn reopened(library: &Library) -> Driver {
    let mut driver = Driver::with(library.clone());
    driver.click("title.editor");
    driver
}

#[test]
fn a_draft_with_a_misplaced_counter_outlasts_the_window() {
    let library = Library::in_memory();
    let _first = with_a_misplaced_counter(&library);
    let driver = reopened(&library);
    assert!(driver.has("unit.brigade.1") && driver.has("editor.mend"));
}

#[test]
fn a_replaced_draft_can_be_had_back() {
    const EMPTY: &str =
        r#"(turn: "Fall 1937", side: Republican, phase: Combat, brp: 3, nationalist_hexes: [], units: [])"#;
    let routes: [fn(&mut Driver); 4] = [
        |driver| driver.click("editor.clear"),
        |driver| driver.click("editor.opening"),
        |driver| ["editor.open", "load.open.0"].into_iter().for_each(|name| driver.click(name)),
        |driver| driver.drop_file(&driver.app.shell.library.path(FileKind::Position, "empty")),
    ];
    for replace in routes {
        let library = Library::in_memory();
        library.write(&library.path(FileKind::Position, "empty"), EMPTY).unwrap();
        let mut first = with_a_misplaced_counter(&library);
        let counters = first.fact("counters").to_owned();
        replace(&mut first);
        ["editor.page.1", "editor.side.1", "editor.phase.3"].into_iter().for_each(|name| first.click(name));
        let mut driver = reopened(&library);
        assert!(driver.fact("counters") == first.fact("counters") && !driver.has("editor.mend"));
        driver.click("editor.earlier");
        driver.click("editor.earlier.1");
        assert!(driver.fact("counters") == counters && driver.has("editor.mend"));
    }
}

#[test]
fn two_windows_keep_a_draft_each() {
    let library = Library::in_memory();
    let (mut first, mut second) = (with_a_misplaced_counter(&library), reopened(&library));
    first.right_click("unit.legion.1");
    second.click("editor.mend");
    let mut driver = reopened(&library);
    assert!(driver.has("unit.legion.1") && !driver.has("unit.brigade.1"));
    driver.click("editor.earlier");
    driver.click("editor.earlier.1");
    assert!(!driver.has("unit.legion.1") && driver.has("unit.brigade.1"));
}

#[test]
fn a_position_named_editor_is_opened_but_never_written() {
    let library = Library::in_memory();
    let path = library.path(FileKind::Position, "editor");
    let text = library.named(FileKind::Position, "spring-1938").unwrap().text().to_owned();
    library.write(&path, &text).unwrap();
    let mut driver = reopened(&library);
    for name in ["editor.page.1", "editor.turn.more", "editor.play", "new.start"] {
        driver.click(name);
    }
    assert_eq!(driver.fact("turn"), "Summer 1938");
    assert_eq!(library.named(FileKind::Position, "editor").unwrap().text(), text);
}

#[test]
fn no_typed_name_hides_another_file() {
    let save_as = |name: &str| {
        let mut driver = Driver::on(Editor::new);
        let library = driver.app.shell.library.clone();
        library.write(&library.path(FileKind::Position, "Ebro año"), "mine").unwrap();
        driver.click("editor.save");
        driver.write(name);
        let warned = driver.says("Ebro año.ron") && driver.says("replaces it");
        driver.key(Modifiers::NONE, Key::Enter);
        assert_eq!(library.list(FileKind::Position).len(), 1, "{name}");
        (warned, driver.says("built-in"))
    };
    for name in ["Spring 1938", "SPRING_1938.ron", "spring-1938.ron.ron", "spring:1938"] {
        assert_eq!(save_as(name), (false, true), "{name}");
    }
    assert_eq!(save_as("ebro-ano"), (true, false));
}
