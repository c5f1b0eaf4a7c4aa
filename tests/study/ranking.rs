//! `--all-what-ifs`, and what-ifs that name their baseline. The wars are on the sample's small island.

use crate::Sandbox;

const STUDY: &str = "study --level recruit --scenario scenario.ron";

impl Sandbox {
    fn what_if(&self, path: &str, against: &str, brp: u32) {
        let name = path.rsplit('/').next().unwrap();
        let against = if against.is_empty() { String::new() } else { format!("against: {against:?},") };
        let text = format!(
            "(version: 1, name: {{\"en\": \"{name}\"}},\n{against}\nset: [(\"republican-brp\", {brp})])"
        );
        self.write(&format!("{path}.ron"), &text);
    }

    fn with_what_ifs() -> Self {
        let sandbox = Self::island();
        sandbox.what_if("home/scenario/what-ifs/rich", "", 12);
        sandbox.what_if("home/scenario/what-ifs/richer", "Rich", 14);
        sandbox
    }

    /// The cells after `setting` of the rows that have this one.
    fn wars(&self, folder: &str, setting: &str) -> Vec<String> {
        let table = self.read(&format!("{folder}/games.csv"));
        table.lines().filter_map(|row| Some(row.split_once(&format!(",{setting},"))?.1.to_owned())).collect()
    }
}

#[test]
fn a_ranking_plays_the_wars_of_each_study_and_the_baseline_once() {
    let sandbox = Sandbox::with_what_ifs();
    let printed = sandbox.says(&format!("{STUDY} --games 12 --all-what-ifs --out all"));
    assert!(printed.starts_with("All what-ifs. The baseline is "), "{printed}");
    for text in [printed, sandbox.read("all/report.html")] {
        for words in ["richer, compared with rich", "Republican BRPs a turn = 14"] {
            assert!(text.contains(words), "{words} in {text}");
        }
        assert!(text.contains("Factors built a year") || text.contains("Neither side builds"), "{text}");
    }
    sandbox.says(&format!("{STUDY} --games 12 --what-if rich --out one"));
    for setting in ["base", "rich"] {
        assert_eq!(sandbox.wars("all", setting).len(), 12);
        assert_eq!(sandbox.wars("all", setting), sandbox.wars("one", setting));
    }
}

#[test]
fn a_ranking_goes_on_and_merges_like_any_study() {
    let sandbox = Sandbox::with_what_ifs();
    let study = |flags| sandbox.warns(&format!("{STUDY} --all-what-ifs {flags}"));
    for flags in ["--games 3 --out whole", "--games 2 --out a", "--games 1 --seed 3 --out b"] {
        study(flags);
    }
    sandbox.says("study --merge a b --out merged");
    let table = sandbox.read("a/games.csv");
    sandbox.write("a/games.csv", &table[..table.len() - 20]);
    assert!(study("--games 3 --out a").contains("had 1 of the 3 seeds"));
    assert!(
        sandbox.files("a") == sandbox.files("whole") && sandbox.files("merged") == sandbox.files("whole")
    );
}

#[test]
fn a_faulty_what_if_is_reported_and_the_rest_are_ranked() {
    let sandbox = Sandbox::with_what_ifs();
    sandbox.what_if("home/scenario/what-ifs/lost", "nothing", 5);
    assert!(sandbox.warns(&format!("{STUDY} --games 1 --all-what-ifs --out s")).contains("lost.ron:2:"));
    assert_eq!((sandbox.wars("s", "lost").len(), sandbox.wars("s", "richer").len()), (0, 1));
    sandbox.refuses(&format!("{STUDY} --games 1 --all-what-ifs --what-if rich --out s"), 2, "--what-if");
}

#[test]
fn a_what_if_is_compared_with_the_one_that_it_names_unless_another_is_asked_for() {
    let sandbox = Sandbox::with_what_ifs();
    for (flags, baseline) in
        [("a", "rich"), ("b --against base", "base"), ("c --against winter-level=3", "winter-level=3")]
    {
        sandbox.says(&format!("{STUDY} --games 1 --what-if richer --out {flags}"));
        assert_eq!(sandbox.wars(&flags[..1], baseline).len(), 1, "{flags}");
    }
}

#[test]
fn check_looks_for_a_baseline_beside_the_file_and_by_name() {
    let sandbox = Sandbox::new();
    for (path, against) in [("a", "no-german-aid"), ("b", "a"), ("c", "no-german-ade"), ("d", "d")] {
        sandbox.what_if(path, against, 9);
    }
    sandbox.says("check a.ron b.ron");
    for words in ["c.ron:2: There is no what-if", "no-german-aid"] {
        sandbox.refuses("check c.ron", 1, words);
    }
    sandbox.refuses("check d.ron", 1, "d.ron:2: A what-if cannot be compared with itself.");
}
