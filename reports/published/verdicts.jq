# From the kept results to verdicts.json, with a line for each case. README.md describes it.

# A pass that an expectation file lists beside a failure is luck.
def letter:
    if .verdict == "skip" or .verdict == "error" or (.verdict == "pass" and .known and .expected)
    then "-" else .verdict[:1] end;

length as $runs
| "{\"runs\": \(map({target, profile}) | tojson),",
  "\"cases\": {",
  ([to_entries[] | .key as $run | .value.cases[] | select(.digest) | [.id, .digest, $run, letter]]
   | group_by(.[0])
   | map("\(.[0][0] | tojson):\(
         reduce .[] as [$id, $digest, $run, $letter] ({}; .[$digest][$run] = $letter)
         | map_values([.[range($runs)] | . // "-"] | add) | tojson)")
   | join(",\n")),
  "}}"
