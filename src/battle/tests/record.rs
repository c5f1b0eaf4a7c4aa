//! Refusals, saved positions, notation and faulty files.

use super::*;
use crate::dice::Seed;

fn order(text: &str) -> Order {
    let Ok(Typed::Order(order)) = text.parse() else { panic!("{text}") };
    order
}

/// Element 3 is a Nationalist company two hexes from a Republican one.
fn skirmish() -> Battle {
    Battle::new(plain().ours(Kind::Rifles, "E3").theirs(Kind::Rifles, "E5").setup(), Seed(1))
}

#[test]
fn a_refusal_changes_nothing() {
    let mut battle = skirmish();
    let before = Snapshot::of(battle.state());
    for text in [
        "move 3:E9",
        "move 64:E4",
        "move 3:T32",
        "move 3:E4,3:E2",
        "fire 64 E5",
        "shell 64 3 E5",
        "limber 64",
        "pass",
    ] {
        assert!(battle.play(order(text)).is_err(), "{text}");
    }
    assert_eq!(Snapshot::of(battle.state()), before);
}

#[test]
fn every_order_reads_as_it_prints() {
    let orders = "move 3:H7,4:H8|limber 9,10|line 1|fire 3 H10|assault 3 H10|shell 1 9,10 H10|strafe A1|bomb T32|scout 7|exit 7|sabotage 1|retire|advance|pass|end";
    orders.split('|').for_each(|text| assert_eq!(order(text).to_string(), text));
    assert_eq!(order(" MOVE  3:h7 , 4:h8"), order("move 3:H7,4:H8"));
    assert_eq!("fire 0 A1".parse::<Typed>(), Err(ParseOrderError::Element("0".into())));
    assert_eq!("fire 1 Z1".parse::<Typed>(), Err(ParseOrderError::Hex("z1".into())));
    assert!(matches!("charge 1".parse::<Typed>(), Err(ParseOrderError::Order)));
}

fn edited(battle: &Battle, from: &str, to: &str) -> Result<State, RestoreError> {
    let text = ron::to_string(&Snapshot::of(battle.state())).unwrap();
    assert!(text.contains(from), "{text}");
    ron::from_str::<Snapshot>(&text.replacen(from, to, 1)).unwrap().restore(battle.rules())
}

#[test]
fn an_impossible_position_is_refused() {
    let edits = [
        ("turn:1", "turn:11"),
        (r#"at:"E3",hq:1"#, r#"at:"E5",hq:1"#),
        (r#"at:"E3",hq:1"#, r#"at:"T9",hq:1"#),
        (r#"at:"E3",hq:1"#, r#"at:"E3",hq:60"#),
        ("blocks:4", "blocks:9"),
        ("blocks:4", "blocks:0"),
        ("stance:Deployed", "stance:Aboard"),
        ("points:0", "points:9"),
        ("guerrillas:0", "guerrillas:200"),
        ("pending:None", "pending:Some(Sabotage)"),
        ("pending:None", "pending:Some(Retire(cavalry:60,attacker:3))"),
        ("pending:None", r#"pending:Some(Advance(element:3,to:"E5"))"#),
    ];
    for (from, to) in edits {
        assert!(matches!(edited(&skirmish(), from, to), Err(RestoreError(_))), "{to}");
    }
}

#[test]
fn all_of_a_file_s_errors_are_found_with_their_places() {
    let errors = |layout: Layout| {
        Setup::new(layout.0).unwrap_err().into_iter().map(|found| (found.at, found.cause)).collect::<Vec<_>>()
    };
    let layout = plain()
        .river(8, Ground::Ford)
        .road("A1 A9")
        .ours(Kind::Rifles, "I1 B8 K1")
        .with(|file| file.turns = 0);
    let expected = [
        ("field.roads.0", BattleFileError::RoadOverWater(at("A8"))),
        ("turns", BattleFileError::Limit { found: 0, limits: 1..=30 }),
        ("nationalist.brigade.elements.1", BattleFileError::Crowded(at("I1"))),
        ("nationalist.brigade.elements.1", BattleFileError::Impassable(at("B8"))),
        ("nationalist.brigade.elements.1", BattleFileError::OffField(at("K1"))),
    ];
    assert_eq!(errors(layout), expected.map(|(at, cause)| (at.to_owned(), cause)));
    assert_eq!(
        errors(plain().river(8, Ground::River))[0].1,
        BattleFileError::Unreachable { cell: at("A14"), from: at("A1") }
    );
    assert_eq!(errors(plain().with(|file| file.field.ground[2].push('.')))[0].0, "field.ground.2");
}
