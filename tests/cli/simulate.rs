//! `simulate`.

use serde_json::{Value, json};

use crate::{Workspace, sample};

fn total(counts: &Value) -> u64 {
    counts.as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum()
}

#[test]
fn a_scenario_made_of_files_alone_is_played_to_its_end_alike_on_any_threads() {
    let (workspace, island) = (Workspace::new(), sample("scenario.ron"));
    let run = |games, seed, threads| {
        workspace.json(&[
            "simulate",
            "--scenario",
            &island,
            "--games",
            games,
            "--seed",
            seed,
            "--threads",
            threads,
        ])
    };
    let whole = run("20", "5", "1");
    assert_eq!(whole, run("20", "5", "3"));
    assert_eq!(
        (&whole["games"], total(&whole["results"]), total(&whole["surrender_turns"])),
        (&json!(20), 20, 20)
    );
    let orders = |run: &Value| run["orders"].as_u64().unwrap();
    assert_eq!(orders(&run("8", "5", "2")) + orders(&run("12", "13", "2")), orders(&whole));
}

#[test]
fn every_level_plays_the_second_scenario_to_the_result_that_simulate_gives() {
    let island = sample("scenario.ron");
    for level in ["random", "recruit", "officer"] {
        let workspace = Workspace::new();
        workspace.done(&["new", "-o", "war.ron", "--scenario", &island, "--seed", "3"]);
        let levels = ["--nationalist", level, "--republican", level];
        let run = workspace
            .json(&[&["simulate", "--from", "war.ron", "--games", "1", "--seed", "3"], &levels[..]].concat());
        workspace.done(&["auto", "war.ron", "--level", level, "--turns", "12"]);
        assert_eq!(run["results"][workspace.json(&["show", "war.ron"])["result"].as_str().unwrap()], 1);
        workspace.done(&["check", "war.ron"]);
    }
}

#[test]
fn settings_apply_to_a_saved_game_too() {
    let workspace = Workspace::new();
    workspace.done(&["new", "-o", "war.ron", "--scenario", &sample("scenario.ron")]);
    let fallen = |setting| {
        let run = workspace.json(&["simulate", "--from", "war.ron", "--games", "10", "--set", setting]);
        10 - run["surrender_turns"]["none"].as_u64().unwrap_or(0)
    };
    assert!(fallen("column.factors=20") > fallen("militia.factors=20"));
    workspace.refused(&["simulate", "--from", "war.ron", "--games", "1", "--set", "stacking.air-factors=1"]);
}
