//! A student who never plays a turn.

use std::fs;

use crate::harness::Window;

#[test]
#[ignore = "needs Xvfb"]
fn a_question_goes_from_the_title_to_a_report_on_disk() {
    let mut window = Window::open();
    window.click("title.history");
    window.click("timeline.12");
    window.expect("day", "1939-05-31");
    window.click("back");

    let recruits = "wars.nationalist wars.nationalist.1 wars.republican wars.republican.1";
    for name in
        format!("title.study {recruits} wars.what-if wars.what-if.1 wars.count.5000 wars.run").split(' ')
    {
        window.click(name);
    }
    // The window answers while the wars go on.
    window.wait("the first results", |report| report.has("wars.surrenders"));
    window.click("wars.surrenders");
    window.expect("running", "true");
    window.click("wars.stop");
    window.expect("running", "false");
    window.click("wars.export");
    window.expect("dialog", "exported");

    let pairs: usize = window.report().fact("wars").parse().unwrap();
    let studies = window.folder().join("studies");
    let read = |file| fs::read_to_string(studies.join("no-german-aid-1").join(file)).unwrap();
    assert!(read("report.html").contains("<h1>What if: No German aid</h1>"));
    assert_eq!(read("games.csv").lines().count(), 1 + 2 * pairs);

    // The study is on disk as it is played, and the screen opens on it again.
    assert_eq!(fs::read_to_string(studies.join("last/games.csv")).unwrap(), read("games.csv"));
    for name in ["exported.close", "back", "title.study"] {
        window.click(name);
    }
    window.expect("wars", &pairs.to_string());
    window.click("wars.resume");
    window.wait("more wars", |report| report.fact("wars").parse().is_ok_and(|now: usize| now > pairs));
}
