"""How often a CSV file's text comes out wrong, by its encoding and by how many of its rows have a foreign word.

python bench/decoding.py
"""

import random

from teashi.plumbing.decode import decode

FILES = 300
JAPANESE = (
    "田中 佐藤 鈴木 高橋 ペン ノート 東京 大阪 名古屋 商品 金額 売上 合計 完了 りんご ﾉｰﾄ ﾔﾏﾀﾞ 円 営業部 メモ 男 女 ▲300"
)
WESTERN = (
    "Müller José Zürich café £5 €12 São Köln Straße naïve François Málaga Åre Søren García 20°C O’Brien Crème Peña"
)
WORDS = {"cp932": JAPANESE, "euc_jp": JAPANESE, "cp1252": WESTERN, "utf-8": f"{JAPANESE} {WESTERN}", "utf-16": JAPANESE}


def garbled(encoding: str, *, every_row: bool) -> int:
    chance, count = random.Random(0), 0
    for _ in range(FILES):
        names = chance.choices(["London office", "Smith", "widget", "A-100"], k=chance.randint(4, 60))
        for i in range(len(names)) if every_row else chance.sample(range(len(names)), chance.randint(1, 4)):
            names[i] = chance.choice(WORDS[encoding].split())
        text = "name,amount\r\n" + "".join(f"{name},{chance.randint(1, 999)}\r\n" for name in names)
        count += decode(text.encode(encoding)) != text
    return count


if __name__ == "__main__":
    print(f"| Garbled of {FILES} | One to four foreign words | One in every row |\n| --- | ---: | ---: |")
    for name in WORDS:
        print(f"| {name} | {garbled(name, every_row=False)} | {garbled(name, every_row=True)} |")
