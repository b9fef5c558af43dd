//! Every case of `tests/cases`, through `solve --json`. Those of `field.jsonl` have their own test.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;

use crate::run;

/// Lists compare as sets.
fn unordered(value: &Value) -> Value {
    let mut value = value.clone();
    if let Some(items) = value.as_array_mut() {
        items.sort_by_key(Value::to_string);
    }
    value
}

#[test]
fn every_case_agrees() {
    let mut batches: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_none_or(|ending| ending != "jsonl") || path.ends_with("field.jsonl")
        {
            continue;
        }
        for line in fs::read_to_string(path).unwrap().lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let mut words = vec![format!("solve --json {}", case["game"].as_str().unwrap())];
            for (key, value) in case["set"].as_object().into_iter().flatten() {
                words.push(format!("--set {key}={}", value.to_string().trim_matches('"')));
            }
            batches.entry(words.join(" ")).or_default().push(case);
        }
    }
    assert!(!batches.is_empty());
    for (command, cases) in batches {
        let positions: Vec<_> = cases.iter().map(|it| it["position"].as_str().unwrap()).collect();
        let answers = run(&command, positions.join("\n\n")).json();
        assert_eq!(answers.len(), cases.len(), "{command}");
        for (case, answer) in cases.iter().zip(answers) {
            for (key, wanted) in case["expect"].as_object().unwrap() {
                assert_eq!(unordered(&answer[key]), unordered(wanted), "{key} of {case}: {answer}");
            }
        }
    }
}
