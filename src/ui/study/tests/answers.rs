//! What the screen of many wars calls its cases, and the ranking of all the what-ifs.

use super::{choose_recruits, enter, exported, own_figures, pick, played, press_on, run, study_screen};
use crate::campaign::Scenario;
use crate::dice::Seed;
use crate::store::{FileKind, GAMES, Library, REPORT};
use crate::text::Language;
use crate::ui::driver::Driver;
use crate::ui::navigation::Destination;

#[test]
fn a_what_if_that_a_game_brings_with_it_is_named() {
    let (library, sc, mut driver) = (Library::in_memory(), Scenario::standard(), Driver::new());
    let start = library.later_starts(&sc).sound.remove(2).case;
    let game = start.under(library.what_ifs(&sc).sound.first()).unwrap().game(Seed(1));
    driver.app.shell.open(Destination::Study { from: Some(Box::new(game)) });
    driver.settle();
    choose_recruits(&mut driver);
    run(&mut driver, "1");
    assert!(driver.says("No German aid: the Republic is") && driver.says("the Ebro"));
    assert!(driver.says("German armor: counters in the war = 0") && !driver.says("No change"));
}

#[test]
fn two_sets_of_ones_own_figures_are_named_by_their_figures() {
    let mut driver = study_screen(&Library::in_memory());
    for (list, brp) in [("wars.what-if", "22"), ("wars.against", "23")] {
        pick(&mut driver, list, own_figures());
        driver.click("figures.search");
        driver.write("republican-brp");
        enter(&mut driver, "figure.republican-brp", brp);
        driver.click("figures.done");
    }
    run(&mut driver, "1");
    assert!(driver.says("republican-brp=22, compared with republican-brp=23: "));
}

#[test]
fn a_what_if_brings_its_own_baseline_and_takes_it_away() {
    let library = Library::in_memory();
    let text =
        r#"(version: 1, name: {"en": "Mine"}, against: "no-german-aid", set: [("republican-brp", 9)])"#;
    library.write(&library.path(FileKind::WhatIf, "mine"), text).unwrap();
    let mut driver = study_screen(&library);
    pick(&mut driver, "wars.what-if", own_figures());
    run(&mut driver, "1");
    assert!(driver.says("Mine, compared with No German aid: "));
    pick(&mut driver, "wars.what-if", 2);
    assert!(driver.says("Standard rules") && !driver.says("Germany sends"));
}

#[test]
fn the_tables_keep_to_the_page_in_both_languages() {
    let mut driver = study_screen(&Library::in_memory());
    pick(&mut driver, "wars.what-if", 4);
    // So few wars give the longest intervals.
    run(&mut driver, "2");
    let page = crate::ui::app::LEAST.x - 340.0;
    for language in Language::ALL {
        driver.app.shell.settings.language = Some(language);
        for tab in ["wars.surrenders", "wars.history"] {
            driver.click(tab);
            let edge = driver.right_edge(&language.turn_or_never(None)).unwrap();
            assert!(edge < page, "{tab} in {language:?}: {edge}");
        }
        let last_tab = driver.right_edge(&language.message("wars-tab-all", None)).unwrap();
        assert!(last_tab < driver.place("manual").x - 20.0);
    }
}

#[test]
fn all_the_what_ifs_are_ranked_and_go_on_after_the_window_is_closed() {
    let (library, cases) = (Library::in_memory(), own_figures());
    let mut driver = study_screen(&library);
    driver.click("wars.all");
    press_on(&mut driver, "wars.play-all");
    driver.until(|driver| played(driver) > 0);
    let done = played(&driver);
    std::mem::forget(driver);

    let mut driver = Driver::with(library);
    driver.click("title.study");
    assert!(played(&driver) == done && driver.says("All what-ifs. The baseline is Standard rules"));
    run(&mut driver, &(done + 1).to_string());
    let row = |place| format!("wars.ranked.{place}");
    let list = (0..cases - 1).map(row).find(|name| driver.has(name)).map(|name| driver.place(&name)).unwrap();
    for place in (0..cases - 1).chain([2]) {
        driver.scroll_to(list, &row(place));
    }
    driver.click("wars.ranked.2");
    assert!(driver.says("Soviet armor: counters in the war = 0"));
    for page in ["survival", "surrenders", "results", "cities", "map", "history"] {
        driver.click(&format!("wars.{page}"));
        assert!(driver.says("No Soviet aid, compared with Standard rules: "), "{page}");
    }
    driver.click("wars.export");
    assert!(exported(&driver, REPORT).contains("<h1>All what-ifs</h1>"));
    assert_eq!(exported(&driver, GAMES).lines().count(), 1 + cases * (done as usize + 1));
}
