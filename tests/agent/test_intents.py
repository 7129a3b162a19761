import pytest

from sqlparley.agent import intents

KINDS = {
    intents.is_small_talk: ["Hi there!", "OK, thanks a lot", "What can you do?", "你好", "好的，谢谢你"],
    intents.asks_to_explain: [
        "Please explain",
        "Can you explain the last query to me?",
        "Walk me through that",
        "What does this SQL do?",
        "How did you get that?",
        "请解释一下",
        "解释一下刚才的查询",
        "这条SQL是什么意思？",
        "这是怎么算出来的",
    ],
    intents.asks_for_tables: [
        "What tables are there in this database?",
        "Show me all the tables",
        "What's in this file?",
        "有哪些表？",
        "一共有多少张数据表",
        "列出所有的表",
    ],
    intents.asks_for_columns: [
        "What are the columns of orders?",
        "Which fields does orders have?",
        "Describe the orders table",
        "订单表有哪些字段？",
        "订单的表结构",
    ],
}
ABOUT_THE_DATA = [
    "?!",
    "Hi, how many orders are there?",
    "High earners",
    "Explain why revenue fell in March",
    "Which tables were booked most?",
    "Which fields are the largest?",
    "Describe the sales of the oak table",
    "哪些手表卖得最好",
    "哪些列车晚点了",
    "好评的数量",
]


@pytest.mark.parametrize(
    ("message", "kinds"),
    [(message, [kind]) for kind, messages in KINDS.items() for message in messages]
    + [(message, []) for message in ABOUT_THE_DATA],
)
def test_a_message_is_of_its_own_kind_alone(message, kinds):
    assert [kind for kind in KINDS if kind(message)] == kinds


@pytest.mark.parametrize(
    ("message", "expression"),
    [
        ("What is 1,200 × 3?", "1200 * 3"),
        ("计算（2+3）^2等于多少？", "(2+3)**2"),
        ("7 - 2 =", "7 - 2"),
        ("2024-01-31", ""),
        ("1,5 + 2", ""),
        ("What is revenue / 2?", ""),
    ],
)
def test_only_a_bare_sum_is_arithmetic(message, expression):
    assert intents.arithmetic_in(message) == expression


def test_a_search_keeps_its_words_as_typed():
    messages = ("Search the web for: UK VAT", "上网查一下美元汇率", "Search terms by visits")
    assert list(map(intents.search_in, messages)) == ["UK VAT", "美元汇率", ""]
