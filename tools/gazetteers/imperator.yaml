# Gazetteer of the Imperator map: 42 countries in 6 continents. Sites are [longitude, latitude].
id: imperator
min_border: 8
min_island: 260
ripple: 2.6
label_size: 26

projection:
  width: 3000
  aspect: 0.92
  frame: [[-171, 62], [-40, 79], [179.9, 62], [-68, -58]]
  lenses:
    - {at: [9, 50], zoom: 2.1, radius: 13}
    - {at: [-4, 53], zoom: 1.7, radius: 4}
    - {at: [-19, 65], zoom: 1.5, radius: 4}
    - {at: [139, 37], zoom: 2.2, radius: 4}
    - {at: [47, -19], zoom: 1.7, radius: 4}
    - {at: [125, -6], zoom: 1.45, radius: 14}

checks:
  counts: {provinces: [42, 42], regions: [6, 6]}
  min_radius: 20

nations:
  - {id: red, names: {en: Red, bg: Червеният, ru: Красный}, colour: "#e2695f", tag: RD, aliases: [червен, червения]}
  - {id: blue, names: {en: Blue, bg: Синият, ru: Синий}, colour: "#6c9be3", tag: BL, aliases: [син, синия, синему]}
  - {id: green, names: {en: Green, bg: Зеленият, ru: Зелёный}, colour: "#6fbb73", tag: GR, aliases: [зелен, зеления]}
  - {id: yellow, names: {en: Yellow, bg: Жълтият, ru: Жёлтый}, colour: "#eccb58", tag: YE, aliases: [жълт, жълтия]}
  - {id: purple, names: {en: Purple, bg: Лилавият, ru: Лиловый}, colour: "#b389d6", tag: PU, aliases: [лилав, лилавия]}

regions:
  - {id: north-america, names: {en: North America, bg: Северна Америка, ru: Северная Америка}, colour: "#c98a2b"}
  - {id: south-america, names: {en: South America, bg: Южна Америка, ru: Южная Америка}, colour: "#b8483c"}
  - {id: europe, names: {en: Europe, bg: Европа, ru: Европа}, colour: "#3d6cb3"}
  - {id: africa, names: {en: Africa, bg: Африка, ru: Африка}, colour: "#96602f"}
  - {id: asia, names: {en: Asia, bg: Азия, ru: Азия}, colour: "#3f8a52"}
  - {id: australia, names: {en: Australia, bg: Австралия, ru: Австралия}, colour: "#8455a8"}

provinces:
  - {id: alaska, names: {en: Alaska, bg: Аляска, ru: Аляска}, region: north-america, sites: [[-152,65], [-143,62.5], [-143,68], [-162,62], [-135,59.5]]}
  - {id: nunavut, names: {en: Nunavut, bg: Нунавут, ru: Нунавут}, region: north-america, sites: [[-108,65], [-128,66], [-120,63], [-97,63], [-88,67], [-72,68], [-110,72], [-85,74], [-85,78]]}
  - {id: greenland, names: {en: Greenland, bg: Гренландия, ru: Гренландия}, region: north-america, sites: [[-41,72], [-47,63], [-56,76], [-28,74]]}
  - {id: alberta, names: {en: Alberta, bg: Алберта, ru: Альберта}, region: north-america, sites: [[-115,55], [-125,57], [-122,52], [-107,57], [-107,52]]}
  - {id: ontario, names: {en: Ontario, bg: Онтарио, ru: Онтарио}, region: north-america, sites: [[-91,53], [-97,57], [-98,51], [-84,50], [-81,46]]}
  - {id: quebec, names: {en: Quebec, bg: Квебек, ru: Квебек}, region: north-america, sites: [[-70,53], [-74,59], [-75,48], [-60,53], [-67,50.3], [-56,48.7]]}
  - {id: california, names: {en: California, bg: Калифорния, ru: Калифорния}, region: north-america, sites: [[-113,40], [-121,45], [-109,45], [-100,45], [-117,35], [-106,35], [-102,40]]}
  - {id: florida, names: {en: Florida, bg: Флорида, ru: Флорида}, region: north-america, sites: [[-87,35], [-92,43], [-84,41], [-74,42], [-97,32], [-82,28], [-78,36], [-66.5,47], [-71,45]]}
  - {id: mexico, names: {en: Mexico, bg: Мексико, ru: Мексика}, region: north-america, sites: [[-102,23], [-112,29], [-105,28], [-100,25.5], [-90,17], [-83,10], [-78,21]]}
  - {id: venezuela, names: {en: Venezuela, bg: Венецуела, ru: Венесуэла}, region: south-america, sites: [[-68,6], [-74,7], [-75,2], [-58,5], [-68,12], [-78,8]]}
  - {id: peru, names: {en: Peru, bg: Перу, ru: Перу}, region: south-america, sites: [[-73,-11], [-77,-4], [-66,-16], [-61,-21], [-69,-19]]}
  - {id: brazil, names: {en: Brazil, bg: Бразилия, ru: Бразилия}, region: south-america, sites: [[-50,-11], [-64,-4], [-53,-2], [-40,-8], [-58,-11], [-52,-20], [-51,-27]]}
  - {id: argentina, names: {en: Argentina, bg: Аржентина, ru: Аргентина}, region: south-america, sites: [[-65,-34], [-68,-27], [-60,-28], [-57,-33], [-70,-48]]}
  - {id: iceland, names: {en: Iceland, bg: Исландия, ru: Исландия}, region: europe, sites: [[-18.5,64.9]]}
  - {id: britain, names: {en: Britain, bg: Британия, ru: Британия}, region: europe, sites: [[-1.5,52.5], [-4,57], [-8,53], [0,51.5]]}
  - {id: scandinavia, names: {en: Scandinavia, bg: Скандинавия, ru: Скандинавия}, region: europe, sites: [[14,62], [8,60], [14,57.3], [19,67], [26,68], [26,62]]}
  - {id: western-europe, names: {en: Western Europe, bg: Западна Европа, ru: Западная Европа}, region: europe, sites: [[2,46.5], [-4,40], [-7,38], [2,49], [4.5,44.5], [-2,48]]}
  - {id: central-europe, names: {en: Central Europe, bg: Централна Европа, ru: Центральная Европа}, region: europe, sites: [[14,51.5], [7,51.5], [9.5,55], [10,49], [20,52], [18,49.5]]}
  - {id: southern-europe, names: {en: Southern Europe, bg: Южна Европа, ru: Южная Европа}, region: europe, sites: [[21,44], [10,45], [14,41], [14,37.5], [16,46], [25,45], [22,39], [26.5,41.8], [9,41]]}
  - {id: eastern-europe, names: {en: Eastern Europe, bg: Източна Европа, ru: Восточная Европа}, region: europe, sites: [[40,56], [28,53], [27,57.5], [31,49], [35,62], [36,67], [51,65], [52,57], [46,50], [42,45], [34,46]]}
  - {id: sahara, names: {en: Sahara, bg: Сахара, ru: Сахара}, region: africa, sites: [[1,22], [-6,33], [3,34], [9,34], [-12,20], [-6,9], [8,10], [10,25], [16,15]]}
  - {id: sudan, names: {en: Sudan, bg: Судан, ru: Судан}, region: africa, sites: [[27,24], [18,29], [30.5,29.5], [34,22], [26,17]]}
  - {id: ethiopia, names: {en: Ethiopia, bg: Етиопия, ru: Эфиопия}, region: africa, sites: [[38,7], [37,14], [46,7], [27,10], [36,-2], [37,-8]]}
  - {id: congo, names: {en: Congo, bg: Конго, ru: Конго}, region: africa, sites: [[21,-2], [12,1], [20,4], [26,-5], [16,-7]]}
  - {id: south-africa, names: {en: South Africa, bg: Южна Африка, ru: Южная Африка}, region: africa, sites: [[24,-22], [17,-15], [27,-14], [36,-16], [24,-31]]}
  - {id: madagascar, names: {en: Madagascar, bg: Мадагаскар, ru: Мадагаскар}, region: africa, sites: [[46.5,-19]]}
  - {id: middle-east, names: {en: Middle East, bg: Близък изток, ru: Ближний Восток}, region: asia, sites: [[45,30], [30,39.5], [37,38.5], [45,39], [36,30], [42,22], [48,16], [55,22], [55,32]]}
  - {id: turkestan, names: {en: Turkestan, bg: Туркестан, ru: Туркестан}, region: asia, sites: [[65,45], [55,47], [59,39], [68,39], [75,46], [63,50]]}
  - {id: urals, names: {en: Urals, bg: Урал, ru: Урал}, region: asia, sites: [[69,61], [64,57], [68,68], [77,54], [75,62]]}
  - {id: siberia, names: {en: Siberia, bg: Сибир, ru: Сибирь}, region: asia, sites: [[94,65], [86,69], [100,74], [87,60], [90,54], [102,66]]}
  - {id: yakutia, names: {en: Yakutia, bg: Якутия, ru: Якутия}, region: asia, sites: [[126,68], [116,66], [137,69], [128,64], [118,72]]}
  - {id: kamchatka, names: {en: Kamchatka, bg: Камчатка, ru: Камчатка}, region: asia, sites: [[160,66], [148,64], [174,66], [159,56], [139,59], [136,51], [142.8,51], [135,45.5]]}
  - {id: baikal, names: {en: Baikal, bg: Байкал, ru: Байкал}, region: asia, sites: [[114,57], [104,56], [125,56]]}
  - {id: mongolia, names: {en: Mongolia, bg: Монголия, ru: Монголия}, region: asia, sites: [[110,46], [99,47], [122,47], [126,42], [127.5,37]]}
  - {id: japan, names: {en: Japan, bg: Япония, ru: Япония}, region: asia, sites: [[139,36.3], [142.5,43.3], [131,33]]}
  - {id: china, names: {en: China, bg: Китай, ru: Китай}, region: asia, sites: [[106,33], [87,46], [82,39], [90,33], [98,38], [114,37], [116,27], [104,26]]}
  - {id: india, names: {en: India, bg: Индия, ru: Индия}, region: asia, sites: [[78,22], [67,29], [76,31], [87,24], [78,11]]}
  - {id: indochina, names: {en: Indochina, bg: Индокитай, ru: Индокитай}, region: asia, sites: [[102,16], [96,22], [104,20], [106,12], [102,4.5]]}
  - {id: indonesia, names: {en: Indonesia, bg: Индонезия, ru: Индонезия}, region: australia, sites: [[114,0], [102,-1], [98,3], [110,-7], [121,-2], [123,11], [124,-9]]}
  - {id: new-guinea, names: {en: New Guinea, bg: Нова Гвинея, ru: Новая Гвинея}, region: australia, sites: [[141,-5], [133,-2], [148,-8]]}
  - {id: kimberley, names: {en: Kimberley, bg: Кимбърли, ru: Кимберли}, region: australia, sites: [[122,-26], [125,-18], [131,-29]]}
  - {id: queensland, names: {en: Queensland, bg: Куинсланд, ru: Квинсленд}, region: australia, sites: [[144,-26], [135,-17], [143,-15], [145,-35], [172,-42]]}

links:
  - {ends: [alaska, kamchatka], name: Bering Strait, line: [[-161,62], [168,61.5]]}
  - {ends: [nunavut, greenland], line: [[-65,66.6], [-51.5,67.2]]}
  - {ends: [quebec, greenland], line: [[-63,56.5], [-47.5,61.8]]}
  - {ends: [greenland, iceland]}
  - {ends: [iceland, britain]}
  - {ends: [iceland, scandinavia], line: [[-14.8,65], [8,62.2]]}
  - {ends: [britain, scandinavia], line: [[-2.8,57.2], [6.8,59]]}
  - {ends: [britain, central-europe], line: [[-0.6,54.1], [6.5,52.9]]}
  - {ends: [britain, western-europe], line: [[-3.9,50.6], [-3,48.4]]}
  - {ends: [scandinavia, central-europe], line: [[14.5,56.6], [16.8,54]]}
  - {ends: [western-europe, sahara], line: [[-2.6,37.3], [-0.5,35.2]]}
  - {ends: [southern-europe, sahara], line: [[13.6,37.7], [9.8,36.3]]}
  - {ends: [southern-europe, middle-east], line: [[22.2,39.4], [27.8,38.7]]}
  - {ends: [brazil, sahara], line: [[-36.5,-6], [-12,8.8]]}
  - {ends: [ethiopia, middle-east], line: [[46,10], [45.5,14]]}
  - {ends: [ethiopia, madagascar], line: [[38.8,-8.5], [48.8,-14.3]]}
  - {ends: [south-africa, madagascar], line: [[34.5,-22.5], [44.2,-22]]}
  - {ends: [japan, kamchatka], line: [[142.5,43.8], [137.5,46.8]]}
  - {ends: [japan, mongolia], line: [[134,35.1], [128.7,36.6]]}
  - {ends: [indochina, indonesia], line: [[107.5,11.5], [113.5,2.5]]}
  - {ends: [indonesia, new-guinea], line: [[121.5,-3.3], [133,-1.3]]}
  - {ends: [indonesia, kimberley], line: [[112,-7.8], [118,-21]]}
  - {ends: [new-guinea, kimberley], line: [[138.8,-6], [126,-15.3]]}
  - {ends: [new-guinea, queensland], line: [[147.8,-9.3], [145,-17]]}
