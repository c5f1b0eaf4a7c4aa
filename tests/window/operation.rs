//! An operation: three days, a save, a battle, and its wounded.

use crate::harness::{Report, Window};

fn orders_on(report: &Report, day: u16) -> bool {
    report.fact("phase") == "Orders(Republican)"
        && report.fact("day") == day.to_string()
        && report.has("operation.end")
}

fn fight(report: &Report) -> Option<&String> {
    report.places.keys().find(|name| name.starts_with("fight."))
}

/// Clicks on, taking the quick results, until something holds.
fn play_until(window: &mut Window, holds: impl Fn(&Report) -> bool) -> Report {
    loop {
        let report = window.wait("a move", |report| {
            report.has("warnings.end") || report.has("operation.end") && report.fact("dialog").is_empty()
        });
        if holds(&report) {
            return report;
        }
        let orders = report.fact("orders").to_owned();
        window.click(if report.has("warnings.end") { "warnings.end" } else { "operation.end" });
        window.wait("an answer", |next| {
            next.fact("orders") != orders || next.fact("dialog") != report.fact("dialog")
        });
    }
}

fn wounded(window: &mut Window) -> u32 {
    window.clicks("operation.ledgers ledgers.page.2");
    let wounded = window
        .wait("the hospitals", |report| !report.fact("wounded").is_empty())
        .fact("wounded")
        .parse()
        .unwrap();
    window.click("ledgers.close");
    wounded
}

#[test]
#[ignore = "needs Xvfb"]
fn three_days_are_played_saved_and_reloaded_and_a_battle_s_wounded_are_in_the_ledger() {
    let mut window = Window::open();
    window.clicks("title.operations operations.brunete operations.start");
    window.wait("the first morning", |report| orders_on(report, 0));
    assert_eq!(wounded(&mut window), 0);
    for day in 1..=3 {
        window.click("operation.staff");
        play_until(&mut window, |report| orders_on(report, day));
    }
    let orders = window.report().fact("orders").to_owned();
    window.key("ctrl+s");
    window.expect("dialog", "save");
    window.write("midway");
    window.click("save.save");
    window.expect("dialog", "");
    window.restart(&["saves/operations/midway.ron"]);
    window.wait("the same morning", |report| orders_on(report, 3) && report.fact("orders") == orders);

    window.click("operation.staff");
    let report = play_until(&mut window, |report| fight(report).is_some());
    let day: u16 = report.fact("day").parse().unwrap();
    window.click(fight(&report).unwrap());
    window.clicks("briefing.close menu menu.finish finish.yes");
    window.wait("the report", |report| report.has("report.done"));
    window.click("report.done");
    window.expect("screen", "operation");
    play_until(&mut window, |report| orders_on(report, day + 1));
    assert!(wounded(&mut window) > 0);

    // The battle's result is in the log, and its record bears it out.
    let autosaves =
        std::fs::read_dir(window.folder().join("autosaves")).unwrap().map(|entry| entry.unwrap().path());
    let latest = autosaves.filter(|path| path.extension().is_some_and(|it| it == "ron")).max().unwrap();
    assert!(std::fs::read_to_string(&latest).unwrap().contains("\"fought "));
    assert!(
        window
            .command(env!("CARGO_BIN_EXE_frente"))
            .arg("check")
            .arg(latest)
            .output()
            .unwrap()
            .status
            .success()
    );
}
