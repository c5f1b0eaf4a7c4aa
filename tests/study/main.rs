//! `frente study` and `frente replay`, run as a user runs them.
#![cfg(test)]

mod folders;
mod naming;
mod ranking;

use std::fs;
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use tempfile::TempDir;

struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_frente"));
        command.current_dir(self.0.path()).env("FRENTE_HOME", self.0.path().join("home"));
        command.args(line.split(' '));
        command
    }

    fn run(&self, line: &str) -> Assert {
        self.command(line).assert()
    }

    /// What a command that succeeds says on standard error.
    #[track_caller]
    fn warns(&self, line: &str) -> String {
        String::from_utf8(self.run(line).success().get_output().stderr.clone()).unwrap()
    }

    #[track_caller]
    fn says(&self, line: &str) -> String {
        String::from_utf8(self.run(line).success().stderr("").get_output().stdout.clone()).unwrap()
    }

    #[track_caller]
    fn refuses(&self, line: &str, status: i32, words: &str) {
        let said = String::from_utf8(self.run(line).code(status).get_output().stderr.clone()).unwrap();
        assert!(said.contains(words), "{said}");
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

#[test]
fn a_study_is_the_same_on_one_thread_or_two() {
    let sandbox = Sandbox::new();
    let printed = sandbox.says("study --level recruit --games 6 --seed 3 --threads 1 --out one");
    sandbox.says("study --level recruit --games 6 --seed 3 --threads 2 --out two");
    assert_eq!(sandbox.read("one/games.csv"), sandbox.read("two/games.csv"));
    assert_eq!(sandbox.read("one/games.csv").lines().count(), 1 + 6);
    assert!(
        printed.lines().any(|line| line.contains("Spring 1939 |") && line.ends_with("<- In history")),
        "{printed}"
    );
    assert!(printed.contains("Recruit (Nationalists) against Recruit (Republic)"));
}

#[test]
fn officers_play_unless_told_otherwise() {
    let printed =
        Sandbox::island().says("study --scenario scenario.ron --games 1 --republican recruit --out s");
    assert!(printed.contains("Officer (Nationalists) against Recruit (Republic)"), "{printed}");
    assert!(!printed.contains("world war"), "the island's calendar ends in another season");
}

#[test]
fn a_study_leads_with_survival_and_is_set_against_history() {
    let sandbox = Sandbox::new();
    let printed = sandbox.says("study --level recruit --games 2 --out s");
    assert!(printed.starts_with("Standard rules: the Republic is alive when the world war begins in "));
    let ends = |measure: &str| {
        let row = printed.lines().find(|line| line.starts_with(measure)).unwrap();
        row.rsplit("  ").filter(|cell| !cell.is_empty()).take(2).map(str::trim).collect::<Vec<_>>()
    };
    assert_eq!(ends("Against history"), ["Fitted", "In history"]);
    assert_eq!(ends("Surrender from Fall 1938 to Fall 1939"), ["yes", "yes"]);
    assert_eq!(ends("No surrender"), ["no", "no"]);
    assert_eq!(ends("Median fall of Bilbao"), ["yes", "Summer 1937"]);
    assert!(sandbox.read("s/report.html").contains("Bilbao → Barcelona → Madrid and Valencia"));

    let printed = sandbox.says("study --level recruit --games 1 --set winter-level=1 --out t");
    assert!(!printed.contains("Fitted") && printed.contains("No measure is marked as fitted"));
}

#[test]
fn two_merged_halves_equal_the_whole() {
    let sandbox = Sandbox::new();
    let study = "study --level recruit --what-if no-german-aid --position spring-1938";
    sandbox.says(&format!("{study} --games 5 --out whole"));
    sandbox.says(&format!("{study} --games 2 --out a"));
    sandbox.says(&format!("{study} --games 3 --seed 3 --out b"));
    sandbox.says("study --merge b a --out merged");
    for file in ["games.csv", "report.html", "study.ron"] {
        assert!(sandbox.read(&format!("merged/{file}")) == sandbox.read(&format!("whole/{file}")), "{file}");
    }

    sandbox.refuses("study --merge a whole --out x", 1, "overlap");
    sandbox.says("study --level recruit --position spring-1938 --games 1 --seed 9 --out other");
    sandbox.refuses("study --merge a other --out x", 1, "not parts of one study");
    let table = sandbox.read("b/games.csv");
    sandbox.write("b/games.csv", &table.lines().take(4).collect::<Vec<_>>().join("\n"));
    sandbox.refuses("study --merge a b --out merged", 1, "Seeds that lack a row: 4 to 5.");
    sandbox.write("b/games.csv", &table.replacen("recruit", "general", 1));
    sandbox.refuses(
        "study --merge a b --out merged",
        1,
        r#"games.csv:2: The column "nationalist" has "general""#,
    );
    assert_eq!(
        sandbox.read("merged/games.csv"),
        sandbox.read("whole/games.csv"),
        "a failed merge harms nothing"
    );
}

#[test]
fn names_from_files_stay_text() {
    let sandbox = Sandbox::new();
    sandbox.says("export mods");
    let map = sandbox.read("mods/maps/spain.ron").replace("\"Segura\"", r#""<img src=x>\"""#);
    sandbox.write("home/maps/spain.ron", &map);
    let what_if = r#"(version: 1, name: {"en": "<script>alert(1)</script>"}, about: {"en": "</p><b>&"},
        set: [("republican-brp", 16)])"#;
    sandbox.write("home/scenario/what-ifs/=1+1,x.ron", what_if);
    sandbox
        .says("study --level recruit --games 2 --position summer-1938 --what-if home/scenario/what-ifs/=1+1,x.ron --out s");
    let page = sandbox.read("s/report.html");
    assert!(page.contains("&#60;script&#62;alert(1)") && page.contains("&#60;img src=x&#62;&#34;"));
    for markup in ["<script", "<img", "<b>", "href=", "url(", "<link"] {
        assert!(!page.contains(markup), "{markup}");
    }
    assert!(sandbox.read("s/games.csv").lines().nth(2).unwrap().starts_with("1,\"'=1+1,x\",recruit,"));
}

#[test]
fn a_wrong_what_if_or_history_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    sandbox.refuses("study --level recruit --games 1 --out s --what-if no-german-ade", 1, "no-german-aid");
    sandbox.refuses(
        "study --level recruit --games 1 --out s --what-if republican-brp=lots",
        2,
        "republican-brp",
    );
    sandbox.refuses("study --out s", 2, "--games");
    sandbox.refuses("study --level recruit --games 2 --seed 18446744073709551615 --out s", 2, "seeds");
    sandbox.write(
        "w.ron",
        "(version: 1, name: {\"en\": \"W\"}, set: [\n(\"winter-levle\", 2),\n(\"blocs-split\", true),\n])",
    );
    for words in ["w.ron:2:", "winter-level", "w.ron:3:"] {
        sandbox.refuses("check w.ron", 1, words);
    }
    sandbox.says("export mods");
    let history = sandbox.read("mods/scenario/history/spain.ron");
    let line = 1 + history.lines().position(|line| line.contains("1937-08-26")).unwrap();
    sandbox.write(
        "h.ron",
        &history.replace("1937-08-26", "1937-08-32").replacen("\"Lleida\")", "\"Leida\")", 1),
    );
    sandbox.refuses("check h.ron", 1, &format!("h.ron:{line}: \"1937-08-32\" is not a date"));
    sandbox.refuses("check h.ron", 1, "Lleida");
}

#[test]
fn a_what_if_can_be_played_and_a_save_studied() {
    let sandbox = Sandbox::new();
    sandbox.says("new -o war.ron --seed 1 --what-if no-italian-aid --position spring-1938");
    assert!(!sandbox.says("show war.ron --json").contains("italian"));
    sandbox.says("auto war.ron --level recruit --turns 2");
    assert!(
        sandbox
            .says("study --level recruit --games 2 --from war.ron --out s")
            .contains("2 wars from Summer 1938")
    );
    sandbox.says("auto war.ron --level recruit --turns 99");
    sandbox.refuses("study --level recruit --games 2 --from war.ron --out s", 1, "over");
}

#[test]
fn replay_verifies_a_log_and_names_the_first_divergence() {
    let sandbox = Sandbox::new();
    sandbox.says("new -o war.ron --seed 1");
    sandbox.says("auto war.ron --level recruit --turns 6");
    assert!(sandbox.says("replay war.ron --chronicle war.md").starts_with("The log holds"));
    let story = sandbox.read("war.md");
    assert!(story.contains("## Winter 1936") && story.contains("> In history: Two attempts"), "{story}");
    assert_eq!(sandbox.says("replay war.ron --chronicle"), story);
    sandbox.refuses("replay war.ron --chronicle war.ron", 2, "another file");

    let save = sandbox.read("war.ron");
    let (log, die) = (save.find("log: [").unwrap(), save.find(" | ").unwrap() + 3);
    let other = if &save[die..=die] == "6" { "5" } else { "6" };
    sandbox.write("war.ron", &[&save[..die], other, &save[die + 1..]].concat());
    sandbox.refuses("replay war.ron", 1, &format!("rder {}", save[log..die].matches('\n').count()));
}

#[test]
fn a_chronicle_replaces_no_file_without_a_copy() {
    let sandbox = Sandbox::new();
    sandbox.says("new -o war.ron --seed 1");
    sandbox.write("notes.md", "my notes");
    assert!(sandbox.warns("replay war.ron --chronicle notes.md").contains("notes.md.bak"));
    sandbox.says("replay war.ron --chronicle notes.md");
    assert_eq!(sandbox.read("notes.md.bak"), "my notes");
}

/// The Markdown parser comes with the window.
#[cfg(feature = "gui")]
#[test]
fn names_stay_text_in_the_chronicle() {
    use pulldown_cmark::{Event, Options, Parser, Tag};

    const NAME: &str = "1. <b>*a*[b](c)`d`~~e~~&lt;$f$";
    let sandbox = Sandbox::new();
    sandbox.says("export home");
    for (file, old) in [
        ("maps/spain.ron", r#"name: "Luarca""#),
        ("scenario/spain-1936.ron", r#""en": ""#),
        ("scenario/history/spain.ron", r#""en": ""#),
    ] {
        let (path, new) = (format!("home/{file}"), old.replacen(": \"", &format!(": \"{NAME}"), 1));
        sandbox.write(&path, &sandbox.read(&path).replace(old, &new));
    }
    for file in ["home/scenario/spain-1936.ron", "home/maps/spain.ron"] {
        sandbox.write(file, &sandbox.read(file).replace("\"Luarca\"", &format!("\"{NAME}Luarca\"")));
    }
    sandbox.says("new -o war.ron --seed 1");
    sandbox.says("auto war.ron --level recruit --turns 2");
    let (story, mut text) = (sandbox.says("replay war.ron --chronicle"), String::new());
    for event in Parser::new_ext(&story, Options::all()) {
        match event {
            Event::Text(words) => text += &words,
            Event::Start(
                Tag::Heading { .. } | Tag::Paragraph | Tag::List(None) | Tag::Item | Tag::BlockQuote(_),
            ) => {}
            Event::End(_) => {}
            markup => panic!("{markup:?} in {story}"),
        }
    }
    assert!(text.starts_with(NAME), "the scenario's name: {text}");
    assert!(
        text.contains(&format!("{NAME}Luarca")) && text.contains(&format!("In history: {NAME}")),
        "{text}"
    );
}
