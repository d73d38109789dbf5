"""The method that each judge calls, and the exercise that stands for that judge."""

JUDGES_METHODS = {
    "findWords": "leetcode212",
    "wordBoggle": "gfg",
    "boggle": "gfg",
    "exist": "leetcode79",
}
