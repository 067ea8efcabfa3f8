"""The words of a sheet. They are not in the gettext catalogues: a saved sheet must always read the same."""

import re
from collections.abc import Mapping
from functools import cache

from rules.core.names import Names, latin_stems, stem
from rules.core.words import LANGUAGES
from rules.missile_war.model.buildings import BUILDINGS, ROLES
from rules.missile_war.model.governments import GOVERNMENTS, OPTIONS

_KEYWORDS = {"government": "Government", "options": "Options", "sea-route": "Sea route", "fire": "Fire"}
_WAYS_TO_FLY = {"edge": "over the edge", "direct": "direct"}
ENGLISH: Mapping[str, str] = {
    **_KEYWORDS,
    **_WAYS_TO_FLY,
    **{str(id_): named.name for id_, named in (*BUILDINGS.items(), *ROLES.items())},
    **{id_: government.name for id_, government in GOVERNMENTS.items()},
    **{id_: option.name for id_, option in OPTIONS.items()},
}
# Bulgarian, Russian, and then other spellings that are understood.
_OTHERS: Mapping[str, tuple[str, ...]] = {
    "government": ("Управление", "Правление", "Правителство", "Правительство", "Форма правления"),
    "options": ("Особености", "Особенности", "Option", "Technologies", "Опции", "Технологии"),
    "sea-route": ("Морски път", "Морской путь", "Route"),
    "fire": (
        "Огън",
        "Огонь",
        "Fire at",
        "Launch",
        "Shoot",
        "Огън по",
        "Огонь по",
        "Пуск",
        "Удар",
        "Стрелям",
        "Стреляю",
    ),
    "edge": (
        "през ръба",
        "через край",
        "over the edge of the world",
        "over edge",
        "from behind",
        "за край",
        "за край мира",
    ),
    "direct": ("направо", "напрямую", "directly"),
    "city": ("Град", "Город", "Cities"),
    "factory": ("Завод", "Завод", "Factories", "Заводи", "Заводы"),
    "village": ("Село", "Село", "Villages", "Села"),
    "station": ("Ракетна станция", "Ракетная станция", "Stations", "Missile stations"),
    "defence": ("ПВО", "ПВО", "Air defense", "Air defences", "Станция ПВО"),
    "port": ("Пристанище", "Порт", "Ports"),
    "bunker": ("Бункер", "Бункер"),
    "colony": ("Колония", "Колония", "Colonies", "Колонии"),
    "slaves": ("Робско селище", "Поселение рабов"),
    "road": ("Път", "Дорога", "Roads", "Пътища", "Дороги"),
    "bridge": ("Мост", "Мост", "Bridges"),
    "hq": ("Щаб за контрол на оръжията", "Штаб контроля вооружений"),
    "parliament": ("Парламент", "Парламент"),
    "club": ("Клуб на плоската Земя", "Клуб плоской Земли"),
    "church": ("Църква", "Церковь", "Churches"),
    "food-plant": ("Хранителен комбинат", "Пищевой комбинат"),
    "district": ("Технически район", "Технический район"),
    "robots": ("Селище на роботи", "Поселение роботов"),
    "water-city": ("Град върху вода", "Город на воде"),
    "quarter": ("Квартал на роботърговците", "Район работорговцев"),
    "military-town": ("Военен град", "Военный город"),
    "barracks": ("Казарма", "Казарма"),
    "military-factory": ("Военен завод", "Военный завод"),
    "military-port": ("Военно пристанище", "Военный порт"),
    "sea-station": ("Станция в морето", "Станция на воде"),
    "science-centre": ("Научен център", "Научный центр", "Science center"),
    "laboratory": ("Лаборатория", "Лаборатория"),
    "secret-laboratory": ("Тайна лаборатория", "Секретная лаборатория"),
    "capital": ("Столица", "Столица"),
    "breakaway": ("Сепаратистка провинция", "Провинция сепаратистов"),
    "self-fed": ("Град без снабдяване", "Город без снабжения"),
    "republic": ("Република", "Республика"),
    "absolute-monarchy": ("Абсолютна монархия", "Абсолютная монархия"),
    "constitutional-monarchy": ("Конституционна монархия", "Конституционная монархия"),
    "theocratic-monarchy": ("Теократична монархия", "Теократическая монархия"),
    "kleptocracy": ("Клептокрация", "Клептократия"),
    "technocracy": ("Технокрация", "Технократия"),
    "thalassocracy": ("Таласокрация", "Талассократия"),
    "tellurocracy": ("Телурокрация", "Теллурократия"),
    "stratocracy": ("Стратокрация", "Стратократия"),
    "noocracy": ("Ноокрация", "Ноократия"),
    "democratic": ("Демокрация", "Демократия"),
    "federal": ("Федерация", "Федерация"),
    "multi-structure": ("Многоструктурност", "Многоструктурность"),
    "counter-urbanisation": ("Контраурбанизация", "Контрурбанизация", "Counter-urbanization"),
    "socialist": ("Социализъм", "Социализм"),
    "virgin-lands": ("Целина", "Целина"),
    "peaceful-atom": ("Мирен атом", "Мирный атом"),
    "reconstruction": ("Възстановяване", "Восстановление"),
    "tyrant": ("Тиранин", "Тиран"),
    "divine-descent": ("Божествен произход", "Божественное происхождение"),
    "crown-jewels": ("Перли на короната", "Жемчужины короны"),
    "liberal": ("Либерали", "Либералы"),
    "conservative": ("Консерватори", "Консерваторы"),
    "separatists": ("Сепаратисти", "Сепаратисты"),
    "restraint": ("Въздържание", "Сдержанность"),
    "inquisitors": ("Инквизитори", "Инквизиторы"),
    "bankrupt": ("Банкрут", "Банкрот"),
    "illuminati": ("Илюминати", "Иллюминаты"),
    "pseudo-nuclear": ("Псевдоядрено оръжие", "Псевдоядерное оружие"),
    "mad-power": ("Безумна власт", "Безумная власть"),
    "abandoned-trails": ("Изоставени пътеки", "Заброшенные тропы"),
    "slavers": ("Роботърговци", "Работорговцы"),
    "merchants": ("Търговци", "Купцы"),
    "agriculture": ("Селско стопанство", "Сельское хозяйство"),
    "supply-lines": ("Снабдителни пътища", "Пути снабжения"),
    "borders": ("Граници", "Границы"),
    "farming": ("Земеделие", "Земледелие"),
    "maize": ("Царевица", "Кукуруза"),
    "millet": ("Просо", "Просо"),
    "hybrid": ("Хибрид", "Гибрид"),
    "militocracy": ("Милитокрация", "Милитократия"),
    "junta": ("Хунта", "Хунта"),
    "radar": ("Радар", "Радар"),
    "fireproofing": ("Огнеупорност", "Огнестойкость"),
    "crop-science": ("Агрономия", "Агрономия"),
    "decoys": ("Лъжливи цели", "Ложные цели"),
}
HEADINGS = (*_KEYWORDS, *map(str, BUILDINGS), *map(str, ROLES))
_ARTICLE = re.compile(r"(?<=\w{3})(?:ът|ят|та|то|те)\b")  # Bulgarian joins it to the word
FLIGHTS = tuple(_WAYS_TO_FLY)


def spellings(id_: str) -> tuple[str, ...]:
    return ENGLISH[id_], *_OTHERS[id_]


def word(id_: str, language: str) -> str:
    return spellings(id_)[LANGUAGES.index(language)]


@cache
def names(ids: tuple[str, ...]) -> Names:
    return Names({id_: spellings(id_) for id_ in ids})


@cache
def _stems(ids: tuple[str, ...]) -> Names:
    return Names({id_: map(stem, spellings(id_)) for id_ in ids})


def called(typed: str, ids: tuple[str, ...]) -> tuple[str, ...]:
    """With any ending, and in either script."""
    return (
        names(ids).find(typed)
        or _stems(ids).find(stem(typed))
        or _stems(ids).find(stem(_ARTICLE.sub("", typed)))
        or names(ids).find_in_latin(typed)
        or next(filter(None, map(_stems(ids).find_in_latin, latin_stems(typed))), ())
    )
