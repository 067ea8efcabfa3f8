# Gazetteer of the Imperial 2030 map: 6 nations of 4 provinces, 13 neutral lands and 7 regions.
# Each capital lies in a region of its own, and the seventh is there to be fought over.
id: imperial
min_border: 10
min_island: 520
ripple: 2.6
label_size: 26

projection:
  width: 2600
  aspect: 0.88
  frame: [[-11.5, 50], [15, 63], [45, 52], [15, 34.6]]
  lenses:
    - {at: [10, 47.5], zoom: 1.45, radius: 7}

checks:
  counts: {provinces: [37, 37], regions: [7, 7]}
  rebels: 13
  min_radius: 26
  min_colour_gap: 40

nations:
  - {id: germany, names: {en: Germany, bg: Германия, ru: Германия}, colour: "#8f98a6", tag: GER, provinces: 4}
  - {id: france, names: {en: France, bg: Франция, ru: Франция}, colour: "#7fb2e0", tag: FRA, provinces: 4}
  - {id: britain, names: {en: Britain, bg: Британия, ru: Британия}, colour: "#e58f95", tag: BRI, provinces: 4, aliases: [Great Britain, Великобритания]}
  - {id: italy, names: {en: Italy, bg: Италия, ru: Италия}, colour: "#8cc58a", tag: ITA, provinces: 4}
  - {id: austria, names: {en: Austria, bg: Австрия, ru: Австрия}, colour: "#efd06f", tag: AUS, provinces: 4}
  - {id: russia, names: {en: Russia, bg: Русия, ru: Россия}, colour: "#b79bd8", tag: RUS, provinces: 4}
  # The investors, who own no land.
  - {id: red, names: {en: Red, bg: Червеният, ru: Красный}, colour: "#c9372c", tag: RD}
  - {id: blue, names: {en: Blue, bg: Синият, ru: Синий}, colour: "#2b62c4", tag: BL}
  - {id: green, names: {en: Green, bg: Зеленият, ru: Зелёный}, colour: "#27803f", tag: GR}
  - {id: yellow, names: {en: Yellow, bg: Жълтият, ru: Жёлтый}, colour: "#e3b505", tag: YE}
  - {id: purple, names: {en: Purple, bg: Лилавият, ru: Лиловый}, colour: "#7d3fb0", tag: PU}
  - {id: orange, names: {en: Orange, bg: Оранжевият, ru: Оранжевый}, colour: "#ea7a1e", tag: OR}

# A neutral land is tinted with its region's colour, so that must be unlike the nations around it.
regions:
  - {id: north-sea, names: {en: North Sea, bg: Северно море, ru: Северное море}, colour: "#96602f"}
  - {id: atlantic, names: {en: Atlantic, bg: Атлантик, ru: Атлантика}, colour: "#c4563a"}
  - {id: mediterranean, names: {en: Mediterranean, bg: Средиземноморие, ru: Средиземноморье}, colour: "#d9902b"}
  - {id: alps, names: {en: Rhine and Alps, bg: Рейн и Алпи, ru: Рейн и Альпы}, colour: "#c2479a"}
  - {id: danube, names: {en: Danube, bg: Дунав, ru: Дунай}, colour: "#4a6fb0"}
  - {id: baltic, names: {en: Baltic Sea, bg: Балтийско море, ru: Балтийское море}, colour: "#22909a"}
  - {id: east, names: {en: Eastern Plain, bg: Източна равнина, ru: Восточная равнина}, colour: "#8a8f2e"}

provinces:
  - {id: berlin, names: {en: Berlin, bg: Берлин, ru: Берлин}, owner: germany, capital: true, region: baltic, sites: [[13.3,52.5], [13,53.8], [13.3,51.3]]}
  - {id: hanover, names: {en: Hanover, bg: Хановер, ru: Ганновер}, owner: germany, region: north-sea, sites: [[9.7,52.4], [8,53], [10,53.9], [10.5,51.4]]}
  - {id: rhineland, names: {en: Rhineland, bg: Рейнланд, ru: Рейнланд}, owner: germany, region: alps, sites: [[7.8,50.2], [7.4,51.4], [8.4,48.4]]}
  - {id: bavaria, names: {en: Bavaria, bg: Бавария, ru: Бавария}, owner: germany, region: danube, sites: [[11.5,48.7], [10.8,49.9], [10.3,48.2], [12.5,48.3]]}
  - {id: paris, names: {en: Paris, bg: Париж, ru: Париж}, owner: france, capital: true, region: atlantic, sites: [[2.6,48.6], [2.3,50.1], [5.8,48.6], [3.8,47.4], [4.2,49.3]]}
  - {id: brittany, names: {en: Brittany, bg: Бретан, ru: Бретань}, owner: france, region: atlantic, sites: [[-1.2,48], [-3.5,48.2], [-0.3,49], [-0.3,47.1]]}
  - {id: aquitaine, names: {en: Aquitaine, bg: Аквитания, ru: Аквитания}, owner: france, region: atlantic, sites: [[0.6,44.8], [1.5,46], [-0.6,43.6], [2,43.2]]}
  - {id: provence, names: {en: Provence, bg: Прованс, ru: Прованс}, owner: france, region: mediterranean, sites: [[5,44.6], [5.2,46.3], [6.2,43.8], [6.1,45.2], [9.1,42.2]]}
  - {id: london, names: {en: London, bg: Лондон, ru: Лондон}, owner: britain, capital: true, region: north-sea, sites: [[-0.6,51.6], [-3.8,50.7], [0.8,52.3], [-3.4,51.9]]}
  - {id: york, names: {en: York, bg: Йорк, ru: Йорк}, owner: britain, region: north-sea, sites: [[-1.5,53.7], [-3.5,53], [-2.2,54.7]]}
  - {id: scotland, names: {en: Scotland, bg: Шотландия, ru: Шотландия}, owner: britain, region: north-sea, sites: [[-4.2,56.8], [-3.8,55.5]]}
  - {id: ireland, names: {en: Ireland, bg: Ирландия, ru: Ирландия}, owner: britain, region: atlantic, sites: [[-8,53.2], [-6.7,54.6]]}
  - {id: rome, names: {en: Rome, bg: Рим, ru: Рим}, owner: italy, capital: true, region: mediterranean, sites: [[12.6,42.4], [11.3,43.3], [13.1,43.2], [9,40]]}
  - {id: piedmont, names: {en: Piedmont, bg: Пиемонт, ru: Пьемонт}, owner: italy, region: mediterranean, sites: [[8.2,45], [9.6,45.4], [7.7,44.3], [9.8,44.5]]}
  - {id: venice, names: {en: Venice, bg: Венеция, ru: Венеция}, owner: italy, region: alps, sites: [[11.7,45.6], [13,46], [11.7,44.6]]}
  - {id: naples, names: {en: Naples, bg: Неапол, ru: Неаполь}, owner: italy, region: mediterranean, sites: [[15.4,40.9], [17.6,40.6], [16.3,39], [14,37.5]]}
  - {id: vienna, names: {en: Vienna, bg: Виена, ru: Вена}, owner: austria, capital: true, region: danube, sites: [[15.8,48], [15.3,46.9], [14.5,48.1], [14.3,46.7]]}
  - {id: tyrol, names: {en: Tyrol, bg: Тирол, ru: Тироль}, owner: austria, region: alps, sites: [[11.8,47], [10.6,46.9], [12.8,47.1]]}
  - {id: bohemia, names: {en: Bohemia, bg: Бохемия, ru: Богемия}, owner: austria, region: danube, sites: [[14.8,49.9], [13.3,49.8], [17.2,49.5]]}
  - {id: hungary, names: {en: Hungary, bg: Унгария, ru: Венгрия}, owner: austria, region: danube, sites: [[19.6,47.2], [17.8,46.8], [21.3,48.4], [19,48.6], [20.6,46.5]]}
  - {id: moscow, names: {en: Moscow, bg: Москва, ru: Москва}, owner: russia, capital: true, region: east, sites: [[38.5,56], [39,59], [43,55], [38,54], [42,62]]}
  - {id: petersburg, names: {en: Petersburg, bg: Петербург, ru: Петербург}, owner: russia, region: baltic, sites: [[32,59], [29.2,58.3], [30.2,60.4], [33.5,62.5], [34,59.8]]}
  - {id: smolensk, names: {en: Smolensk, bg: Смоленск, ru: Смоленск}, owner: russia, region: east, sites: [[33,55], [30,56.6], [33.6,53.1], [33.5,56.8]]}
  - {id: don, names: {en: Don, bg: Дон, ru: Дон}, owner: russia, region: east, sites: [[41,50.5], [36.5,51.6], [41,47.7], [39.8,45.3], [44,46]]}
  - {id: iberia, names: {en: Iberia, bg: Иберия, ru: Иберия}, region: atlantic, sites: [[-4,40], [-2,42.5], [1.5,41.9], [-7,42], [-5,37.3], [3,39.6], [-1.5,38]]}
  - {id: low-countries, names: {en: Low Countries, bg: Нидерландия, ru: Нидерланды}, region: north-sea, sites: [[5,51.3], [6,52.8], [3.8,50.8], [5.4,50.2]]}
  - {id: switzerland, names: {en: Switzerland, bg: Швейцария, ru: Швейцария}, region: alps, sites: [[8.2,46.8], [7.1,46.7], [9.2,46.9]]}
  - {id: denmark, names: {en: Denmark, bg: Дания, ru: Дания}, region: north-sea, sites: [[9.2,56.2], [9.2,55.4], [11.8,55.5]]}
  - {id: norway, names: {en: Norway, bg: Норвегия, ru: Норвегия}, region: north-sea, sites: [[8.5,60.8], [7.5,58.8], [10.6,60], [10.5,63], [12,65.5]]}
  - {id: sweden, names: {en: Sweden, bg: Швеция, ru: Швеция}, region: baltic, sites: [[15,59.7], [13.7,56.2], [13,58.8], [14,61], [14.5,63], [18,65], [18.5,57.5]]}
  - {id: finland, names: {en: Finland, bg: Финландия, ru: Финляндия}, region: baltic, sites: [[25,62], [23,60.7], [28,61.8], [27,64.5], [26,60.7]]}
  - {id: baltics, names: {en: Baltics, bg: Прибалтика, ru: Прибалтика}, region: baltic, sites: [[24.5,56.5], [25.8,58.6], [23.5,55], [26.6,56.7], [21.8,55.3]]}
  - {id: poland, names: {en: Poland, bg: Полша, ru: Польша}, region: baltic, sites: [[19.3,52.2], [16,53.4], [16.3,51.5], [21.8,53.3], [22,51.2], [20.5,50.2]]}
  - {id: belarus, names: {en: Belarus, bg: Беларус, ru: Беларусь}, region: east, sites: [[28,53.6], [25.3,53], [28.6,55], [29.7,52.6]]}
  - {id: ukraine, names: {en: Ukraine, bg: Украйна, ru: Украина}, region: east, sites: [[32,49], [25,50.6], [24.5,49], [29,50.5], [33,51.2], [36,49.4], [38.3,48.6], [31,47.2], [34,45.3], [36,47.3], [28.3,48.8]]}
  - {id: romania, names: {en: Romania, bg: Румъния, ru: Румыния}, region: danube, sites: [[25,45.8], [23,46.8], [27.3,47], [27.5,44.8], [23.6,44.7], [22.2,45.6]]}
  - {id: balkans, names: {en: Balkans, bg: Балкани, ru: Балканы}, region: mediterranean, sites: [[21,43], [15,45.6], [17.5,44.8], [20,44.6], [24,42.8], [27,43], [26.5,41.5], [22,39.5], [22.3,37.5], [20,41]]}

fillers:
  - {id: anatolia, names: {en: Anatolia, bg: Анатолия, ru: Анатолия}, sites: [[33,39], [28,39.3], [30,40.6], [38,38], [43,41.7]]}
  - {id: africa, names: {en: Africa, bg: Африка, ru: Африка}, sites: [[4,35.5], [-5.5,35], [-1,35], [9.7,36.3]]}

links:
  - {ends: [london, paris], line: [[0.8,51.15], [2,50.6]]}
  - {ends: [london, brittany], line: [[-3.9,50.6], [-3.3,48.5]]}
  - {ends: [london, low-countries], line: [[1.3,52.4], [5,52.3]]}
  - {ends: [york, denmark], line: [[-0.8,54.2], [8.6,55.9]]}
  - {ends: [york, ireland], line: [[-3.9,52.9], [-6.4,53]]}
  - {ends: [scotland, ireland], line: [[-4.5,55.2], [-6.1,54.7]]}
  - {ends: [scotland, norway], line: [[-2.3,57.4], [6.1,58.7]]}
  - {ends: [ireland, brittany], line: [[-8.7,51.9], [-4.2,48.5]]}
  - {ends: [denmark, norway], line: [[9.9,57.3], [8.3,58.5]]}
  - {ends: [denmark, sweden], line: [[10.5,56.4], [12.8,57.1]]}
  - {ends: [sweden, berlin], line: [[13.6,55.6], [13.2,54]]}
  - {ends: [sweden, finland], line: [[18.3,59.9], [22.2,60.7]]}
  - {ends: [finland, baltics], line: [[24.8,60.4], [25,59.3]]}
  - {ends: [naples, balkans], line: [[17.9,40.45], [19.8,40.9]]}
  - {ends: [rome, provence], line: [[10.8,43.1], [9.25,42.4]]}
