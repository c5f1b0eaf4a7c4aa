//! The study screens, clicked through with no display.

mod answers;
mod replays;

use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};

use crate::ai::Level;
use crate::campaign::{Game, Scenario};
use crate::dice::Seed;
use crate::side::BySide;
use crate::store::{FileKind, GAMES, Library, games_header, games_rows};
use crate::study::{Case, Design};
use crate::text::Language;
use crate::ui::driver::Driver;
use crate::ui::navigation::Destination;

const RECRUITS: BySide<Level> = BySide { nationalist: Level::Recruit, republican: Level::Recruit };

fn enter(driver: &mut Driver, field: &str, number: &str) {
    driver.click(field);
    driver.key(Modifiers::COMMAND, Key::A);
    driver.write(number);
    driver.key(Modifiers::NONE, Key::Enter);
}

fn pick(driver: &mut Driver, list: &str, entry: usize) {
    driver.click(list);
    driver.click(&format!("{list}.{entry}"));
}

/// The quickest players that still play sensibly.
fn choose_recruits(driver: &mut Driver) {
    ["wars.nationalist", "wars.republican"].into_iter().for_each(|side| pick(driver, side, 1));
}

/// The place in the window's lists of the entry for one's own figures.
fn own_figures() -> usize {
    1 + Library::in_memory().what_ifs(&Scenario::standard()).sound.len()
}

fn run(driver: &mut Driver, wars: &str) {
    enter(driver, "wars.count", wars);
    driver.click("wars.run");
    driver.until(|driver| driver.fact("wars") == wars && driver.fact("running") == "false");
    driver.settle();
}

fn exported(driver: &Driver, file: &str) -> String {
    let path = Path::new(driver.fact("exported")).with_file_name(file);
    driver.app.shell.library.read(&path).unwrap().text().to_owned()
}

/// The table of an unbroken study.
fn without_german_aid(origin: Case, seeds: u64) -> String {
    let what_if = Library::in_memory().what_ifs(&Scenario::standard()).sound.remove(0);
    let design = Design::new(origin, RECRUITS, None, Some(&what_if)).unwrap();
    (1..=seeds)
        .fold(games_header(&design), |text, seed| text + &games_rows(&design, &design.play(Seed(seed))))
}

#[test]
fn a_student_goes_from_the_title_to_an_exported_report() {
    let mut driver = Driver::new();
    driver.click("title.study");
    assert!(driver.says("Officer") && !driver.says("Recruit"));
    choose_recruits(&mut driver);
    pick(&mut driver, "wars.what-if", 1);
    assert!(driver.says("Germany sends no aircraft"));
    run(&mut driver, "3");
    assert!(
        driver.says("3 pairs of wars from Summer 1936")
            && driver.says("No German aid, compared with Standard rules: ")
    );
    for language in Language::ALL.into_iter().rev() {
        driver.app.shell.settings.language = Some(language);
        for page in ["survival", "history", "results", "cities", "map", "surrenders"] {
            driver.click(&format!("wars.{page}"));
            assert!(driver.says(&language.level(Level::Recruit)), "{page} names the players");
        }
    }
    driver.click("wars.export");
    assert!(driver.fact("exported").ends_with("report.html"));
    assert!(exported(&driver, "report.html").contains("<h1>What if: No German aid</h1>"));

    assert_eq!(exported(&driver, GAMES), without_german_aid(Case::opening(Scenario::standard()), 3));

    let first = driver.fact("exported").to_owned();
    driver.click("exported.close");
    driver.click("wars.export");
    assert_ne!(driver.fact("exported"), first, "a second report leaves the first alone");
}

#[test]
fn a_bar_opens_one_of_its_wars() {
    let mut driver = study_screen(&Library::in_memory());
    run(&mut driver, "2");
    driver.click("wars.surrenders");
    let bar = driver.probe.places.keys().find(|name| name.starts_with("bar.0.")).unwrap().clone();
    let bin: u16 = bar.rsplit('.').next().unwrap().parse().unwrap();
    driver.hover(&bar);
    assert!(driver.says("Click to watch"));
    driver.click(&bar);
    driver.until(|driver| driver.fact("screen") == "replay");
    driver.click("timeline.last");
    let ends = "Summer 1938".parse::<crate::campaign::Turn>().unwrap().plus(bin);
    assert_eq!(driver.fact("turn"), ends.min(Scenario::standard().calendar.last).to_string());
    driver.click("back");
    assert_eq!(driver.fact("wars"), "2");
}

/// A click that does not wait for the window to come to rest.
fn press(driver: &mut Driver, at: Pos2) {
    for pressed in [true, false] {
        driver.frame(vec![Event::PointerMoved(at), driver.button(at, PointerButton::Primary, pressed)]);
    }
}

fn press_on(driver: &mut Driver, name: &str) {
    press(driver, driver.place(name));
    (0..4).for_each(|_| _ = driver.step());
}

/// The study screen, set to the latest start, whose wars are the shortest.
fn study_screen(library: &Library) -> Driver {
    let mut driver = Driver::with(library.clone());
    driver.click("title.study");
    pick(&mut driver, "wars.start", 3);
    choose_recruits(&mut driver);
    driver
}

fn played(driver: &Driver) -> u64 {
    driver.fact("wars").parse().unwrap()
}

#[test]
fn a_second_click_on_stop_leaves_the_study_stopped_and_it_can_go_on() {
    let mut driver = study_screen(&Library::in_memory());
    press_on(&mut driver, "wars.run");
    driver.until(|driver| played(driver) > 2);
    let stop = driver.place("wars.stop");
    press(&mut driver, stop);
    press(&mut driver, stop);
    (0..4).for_each(|_| _ = driver.step());
    let done = played(&driver);
    assert!(done > 2 && driver.fact("running") == "false", "{done}");
    for button in ["wars.resume", "wars.run"] {
        let done = played(&driver);
        press_on(&mut driver, button);
        assert!(played(&driver) >= done && driver.fact("running") == "true");
        driver.until(|driver| played(driver) > done);
        press_on(&mut driver, "wars.stop");
    }
}

#[test]
fn a_study_outlasts_back_and_taking_over_one_of_its_wars() {
    let mut driver = study_screen(&Library::in_memory());
    run(&mut driver, "2");
    driver.click("back");
    driver.click("title.study");
    assert!(driver.says("2 wars from Summer 1938"));

    driver.click("wars.surrenders");
    let bar = driver.probe.places.keys().find(|name| name.starts_with("bar.0.")).unwrap().clone();
    driver.click(&bar);
    driver.until(|driver| driver.fact("screen") == "replay");
    for name in ["replay.take-over", "take-over.side.2", "take-over.play"] {
        driver.click(name);
    }
    assert_eq!(driver.fact("screen"), "play");
    driver.app.shell.back_to_title();
    driver.settle();
    driver.click("title.study");
    assert_eq!(played(&driver), 2);
}

#[test]
fn a_study_outlasts_the_window_and_ends_as_an_unbroken_one() {
    let library = Library::in_memory();
    let mut driver = study_screen(&library);
    pick(&mut driver, "wars.what-if", 1);
    press_on(&mut driver, "wars.run");
    driver.until(|driver| played(driver) > 0);
    let done = played(&driver);
    // As when the page is reloaded: nothing is told that it is closing.
    std::mem::forget(driver);

    let mut driver = Driver::with(library.clone());
    driver.click("title.study");
    assert!(played(&driver) == done && driver.has("wars.resume"));
    run(&mut driver, &(done + 2).to_string());
    driver.click("wars.export");
    let start = library.later_starts(&Scenario::standard()).sound.remove(2).case;
    assert_eq!(exported(&driver, GAMES), without_german_aid(start, done + 2));
}

#[test]
fn another_study_replaces_the_last_only_with_a_copy_or_a_yes() {
    let mut driver = study_screen(&Library::in_memory());
    run(&mut driver, "2");
    enter(&mut driver, "wars.count", "1");
    driver.click("wars.run");
    driver.click("replace-study.close");
    assert_eq!(played(&driver), 2);

    driver.click("wars.run");
    driver.click("replace-study.export");
    driver.until(|driver| driver.fact("running") == "false");
    assert_eq!((played(&driver), exported(&driver, GAMES).lines().count()), (1, 1 + 2));

    // From a game, the last study is not shown, and is still asked about.
    let game = Game::new(Scenario::standard(), Seed(1));
    driver.app.shell.open(Destination::Study { from: Some(Box::new(game)) });
    driver.settle();
    assert_eq!(played(&driver), 0);
    choose_recruits(&mut driver);
    enter(&mut driver, "wars.count", "1");
    driver.click("wars.run");
    assert!(driver.says("1 war from Summer 1938"));
    driver.click("replace-study.discard");
    driver.until(|driver| driver.says("1 war from Summer 1936"));
}

#[test]
fn an_export_leaves_alone_a_study_that_has_no_report_yet() {
    let library = Library::in_memory();
    let theirs = library.folder(FileKind::Study).join("wars-1").join(GAMES);
    library.write(&theirs, "theirs").unwrap();
    let mut driver = study_screen(&library);
    run(&mut driver, "1");
    driver.click("wars.export");
    assert_eq!(library.read(&theirs).unwrap().text(), "theirs");
}

#[test]
fn any_figure_makes_a_what_if() {
    let mut driver = study_screen(&Library::in_memory());
    pick(&mut driver, "wars.what-if", own_figures());
    driver.click("figures.search");
    driver.write("republican-brp");
    enter(&mut driver, "figure.republican-brp", "22");
    driver.click("figures.done");
    run(&mut driver, "1");
    driver.click("wars.export");
    assert!(exported(&driver, GAMES).contains("\n1,republican-brp=22,"));
}
