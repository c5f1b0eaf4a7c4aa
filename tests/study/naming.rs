//! Every headline, report and chronicle names its baseline, its start and the settings in force.

use crate::Sandbox;

impl Sandbox {
    /// Checks what a short study prints, and its report, and gives the first line printed.
    #[track_caller]
    fn study_names(&self, flags: &str, expected: &[&str]) -> String {
        let printed = self.says(&format!("study --level recruit --games 1 --out s {flags}"));
        for text in [&printed, &self.read("s/report.html")] {
            assert!(expected.iter().all(|words| text.contains(words)), "{expected:?} in {printed}");
            assert!(!text.contains("No change"), "{printed}");
        }
        printed.lines().next().unwrap().to_owned()
    }
}

#[test]
fn a_setting_names_the_baseline() {
    let sandbox = Sandbox::new();
    let flags = "--position summer-1938 --set republican-brp=40";
    let headline = sandbox.study_names(flags, &["Republican BRPs a turn = 40", "the Ebro"]);
    assert!(headline.starts_with("republican-brp=40: "), "{headline}");
}

#[test]
fn a_setting_is_named_on_a_scenario_from_anywhere_and_after_a_merge() {
    let sandbox = Sandbox::island();
    sandbox.study_names("--scenario scenario.ron --set republican-brp=9", &["Republican BRPs a turn = 9"]);
    assert!(sandbox.says("study --merge s --out m").starts_with("republican-brp=9: "));
}

#[test]
fn a_what_if_that_a_save_was_played_under_names_the_baseline() {
    let sandbox = Sandbox::new();
    sandbox.says("new -o war.ron --seed 1 --what-if no-german-aid --position summer-1938");
    sandbox.says("order war.ron end");
    let headline =
        sandbox.study_names("--from war.ron", &["German armor: counters in the war = 0", "war.ron"]);
    assert!(headline.starts_with("No German aid: "), "{headline}");
}

#[test]
fn the_headline_says_what_the_what_if_is_compared_with() {
    let flags = "--position summer-1938 --what-if no-german-aid --against no-soviet-aid";
    let expected = "No German aid, compared with No Soviet aid: ";
    let headline = Sandbox::new().study_names(flags, &[expected, "Soviet armor: counters in the war = 0"]);
    assert!(headline.starts_with(expected) && headline.contains("alive when the world war begins"));
}

#[test]
fn two_what_ifs_of_one_name_are_told_apart() {
    let sandbox = Sandbox::new();
    for brp in [11, 12] {
        let text = format!(r#"(version: 1, name: {{"en": "Mine"}}, set: [("republican-brp", {brp})])"#);
        sandbox.write(&format!("{brp}.ron"), &text);
    }
    let expected = "Mine (republican-brp=11), compared with Mine (republican-brp=12): ";
    sandbox.study_names("--position summer-1938 --what-if 11.ron --against 12.ron", &[expected]);
}

#[test]
fn a_change_that_is_no_setting_is_named_too() {
    let sandbox = Sandbox::new();
    sandbox.says("export mods");
    sandbox.write("spain.ron", &sandbox.read("mods/maps/spain.ron").replace("\"Segura\"", "\"Cazorla\""));
    let headline = sandbox.study_names("--map spain.ron", &["Cazorla"]);
    assert!(headline.starts_with("Changed rules: "), "{headline}");
}

#[test]
fn a_chronicle_names_its_start_and_settings() {
    let sandbox = Sandbox::new();
    sandbox.says("new -o war.ron --what-if no-german-aid --set republican-brp=40 --position summer-1938");
    let story = sandbox.says("replay war.ron --chronicle");
    for words in ["No German aid + republican-brp=40", "Republican BRPs a turn = 40", "the Ebro"] {
        assert!(story.contains(words), "{words} in {story}");
    }
}

#[test]
fn a_what_if_on_top_of_a_setting_is_named_with_it() {
    let flags = "--position summer-1938 --set republican-brp=40 --what-if no-soviet-aid";
    let expected = "republican-brp=40 + No Soviet aid, compared with republican-brp=40: ";
    Sandbox::new().study_names(flags, &[expected, "In force throughout"]);
}

#[test]
fn a_setting_that_a_what_if_replaces_is_not_said_to_hold_throughout() {
    let flags = "--position summer-1938 --aims barcelona-first --what-if extremadura";
    let headline = Sandbox::new().study_names(flags, &["In force unless a what-if says otherwise"]);
    assert!(!headline.contains("Barcelona"), "{headline}");
}

#[test]
fn a_later_start_has_no_measure_marked_as_fitted() {
    Sandbox::new().study_names("--position summer-1938", &["No measure is marked as fitted"]);
}
