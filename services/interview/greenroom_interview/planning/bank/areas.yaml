provenance: model-written
areas:
  backend:
    name: Backend | 后端
    profession: software
    occupations: ["15-1251", "15-1252"]
    titles: [backend, back end, software engineer, software developer, full stack, fullstack, java developer, python developer, programmer, 后端, 后台开发, 服务端, 全栈, 软件工程师, 软件开发, 程序员, java开发, java 开发, java工程师, java 工程师]
  databases:
    name: Databases | 数据库
    profession: software
    occupations: ["15-1242", "15-1243.00"]
    titles: [database administrator, database engineer, dba, 数据库工程师, 数据库管理员]
  distributed:
    name: Distributed systems | 分布式系统
    profession: software
    titles: [software architect, infrastructure engineer, 架构师, 中间件开发]
  frontend:
    name: Frontend | 前端
    profession: software
    occupations: ["15-1254"]
    titles: [frontend, front end, web developer, ui engineer, full stack, fullstack, 前端, 全栈]
  operations:
    name: Operations and quality | 运维与质量
    profession: software
    occupations: ["15-1244", "15-1253"]
    titles: [devops, sre, site reliability, platform engineer, system administrator, systems administrator, cloud engineer, 运维工程师, 运维开发, 系统管理员]
  data:
    name: Data | 数据
    profession: data
    occupations: ["15-2051.00", "15-2051.01", "15-1243.01"]
    titles: [data analyst, data scientist, data engineer, analytics engineer, 数据分析师, 数据科学家, 数据工程师, 数据开发]
  machine-learning:
    name: Machine learning | 机器学习
    profession: data
    titles: [machine learning engineer, ml engineer, ai engineer, data scientist, applied scientist, 算法工程师, 数据科学家]
  product:
    name: Product | 产品
    profession: product
    titles: [product manager, product owner, product management, 产品经理, 产品总监, 产品助理]
  design:
    name: Design | 设计
    profession: design
    occupations: ["15-1255.00"]
    titles: [ux designer, ui designer, product designer, interaction designer, ux researcher, 交互设计师, ui设计师, ui 设计师, 体验设计师]
  marketing:
    name: Marketing | 市场营销
    profession: marketing
    occupations: ["11-2021", "11-2011", "13-1161"]
    titles: [marketing, marketer, brand manager, 市场营销, 市场经理, 市场专员, 市场总监, 品牌经理, 营销经理, 营销策划, 新媒体运营, 用户运营, 电商运营, 内容运营]
  sales:
    name: Sales | 销售
    profession: sales
    occupations: ["11-2022", "41-4011", "41-4012", "41-3091"]
    titles: [account executive, account manager, sales manager, sales representative, sales associate, business development, 销售经理, 销售代表, 销售顾问, 销售总监, 客户经理, 商务拓展]
  support:
    name: Customer service | 客户服务
    profession: support
    occupations: ["43-4051"]
    titles: [customer service, customer support, customer success, call center, call centre, receptionist, 客服专员, 客服主管, 客服经理, 客户成功]
  nursing:
    name: Nursing | 护理
    profession: nursing
    occupations: ["29-1141", "29-2061"]
    titles: [nurse, nursing, midwife, 护士, 护师, 护理学, 助产士]
  teaching:
    name: Teaching | 教学
    profession: teaching
    occupations: ["25-202", "25-2031"]
    titles: [teacher, lecturer, educator, 教师, 班主任, 讲师]
  finance:
    name: Finance and accounting | 财务与会计
    profession: finance
    occupations: ["13-2011", "43-3031", "11-3031.01"]
    titles: [accountant, financial analyst, finance manager, auditor, bookkeeper, financial controller, 会计, 财务经理, 财务分析, 财务主管, 审计师, 出纳]
  people:
    name: Human resources | 人力资源
    profession: people
    occupations: ["11-3121", "13-1071"]
    titles: [human resources, recruiter, hr manager, hr generalist, hrbp, talent acquisition, 人力资源, 招聘专员, 招聘经理, 人事专员, 人事经理]
  projects:
    name: Project management | 项目管理
    profession: projects
    occupations: ["13-1082", "15-1299.09"]
    titles: [project manager, program manager, programme manager, project coordinator, scrum master, 项目经理, 项目主管]
  supply:
    name: Supply chain | 供应链
    profession: supply
    occupations: ["11-3071", "11-3061", "13-1081", "13-1023"]
    titles: [supply chain manager, supply chain analyst, logistics manager, logistics coordinator, procurement, warehouse manager, 供应链经理, 供应链专员, 采购经理, 采购专员, 物流经理, 仓库主管]
  behavioural:
    name: Behavioural | 行为面试
    profession: any
    titles: []
  common:
    name: Common questions | 通用问题
    profession: any
    titles: []
  plumbing:
    name: Plumbing | 管道与给排水
    profession: plumbing
    occupations: ["47-2152.00"]
    titles: [plumber, plumbers, plumbing technician, plumbing engineer, plumbing apprentice, plumbing installer, plumbing and heating engineer, pipefitter, pipefitters, pipe fitter, steamfitter, drainage engineer, drain technician, 水管工, 管道工, 水暖工, 水电工, 管道维修, 管道安装, 管道疏通, 给排水施工员, 给排水技工]
  cooking:
    name: Cooking | 烹饪
    profession: cooking
    occupations: ["35-1011", "35-201"]
    titles: [chef, chefs, cook, cooks, line cook, prep cook, sous chef, commis, kitchen manager, kitchen assistant, 厨师, 主厨, 总厨, 厨工, 帮厨, 炊事员, 烹调师, 炒锅师傅, 切配, 打荷, 后厨主管]
  electrical:
    name: Electrical work | 电工
    profession: electrical
    occupations: ["47-2111"]
    titles: [electrician, electricians, electrical technician, electrical fitter, electrical installer, electrical apprentice, electrical maintenance technician, electrical foreman, wireman, 电工, 水电工, 电气维修, 电气安装, 电气技术员, 配电运行]
  construction:
    name: Carpentry and construction | 木工与建筑施工
    profession: construction
    occupations: ["47-2031", "47-2061", "11-9021"]
    titles: [carpenter, carpenters, joiner, framer, construction worker, construction laborer, construction labourer, construction foreman, construction supervisor, construction manager, construction superintendent, site foreman, general builder, general contractor, 木工, 木匠, 建筑工人, 施工员, 施工队长, 模板工, 装修工, 土建工长]
  metalwork:
    name: Welding and machining | 焊接与机加工
    profession: metalwork
    occupations: ["51-4121", "51-4041"]
    titles: [welder, welders, welding technician, welding operator, metal fabricator, machinist, machinists, cnc operator, cnc programmer, cnc setter, lathe operator, toolmaker, tool and die maker, boilermaker, 焊工, 铆焊, 焊接技师, 车工, 铣工, 钳工, 磨工, 数控操作, 数控编程, 数控技师, cnc操作, cnc 操作, 机加工技师]
  vehicle-repair:
    name: Vehicle repair | 汽车维修
    profession: vehicle-repair
    occupations: ["49-3023"]
    titles: [auto mechanic, car mechanic, automotive mechanic, motor mechanic, vehicle mechanic, diesel mechanic, truck mechanic, fleet mechanic, automotive technician, automotive service technician, automotive service technicians, auto technician, vehicle technician, diesel technician, mot tester, 汽修, 汽车维修, 汽车修理, 汽车技师, 汽车机修, 车辆维修]
  hvac:
    name: Heating, ventilation and refrigeration | 暖通与制冷
    profession: hvac
    occupations: ["49-9021"]
    titles: [hvac technician, hvac service technician, hvac installer, hvac mechanic, hvac engineer, hvacr, hvac/r, refrigeration technician, refrigeration engineer, refrigeration mechanic, refrigeration mechanics, air conditioning technician, air conditioning engineer, heating engineer, heating technician, heat pump installer, 暖通工, 暖通技术员, 暖通维修, 制冷工, 制冷维修, 制冷技师, 空调维修, 空调安装, 空调工, 空调技师]
  driving:
    name: Driving and delivery | 驾驶与配送
    profession: driving
    occupations: ["53-303"]
    titles: [delivery driver, delivery drivers, truck driver, truck drivers, lorry driver, van driver, hgv driver, lgv driver, cdl driver, class a driver, route driver, multi drop driver, company driver, trucker, courier, couriers, 司机, 驾驶员, 快递员, 配送员, 送货员, 派件员]
  hospitality:
    name: Hotel and restaurant service | 酒店与餐饮服务
    profession: hospitality
    occupations: ["35-3031", "43-4081", "11-9081"]
    titles: [waiter, waiters, waitress, waitstaff, wait staff, restaurant server, food server, banquet server, restaurant manager, restaurant supervisor, restaurant host, bartender, food and beverage manager, hotel manager, hotel receptionist, hotel front desk, front desk agent, guest service agent, guest services agent, guest relations, front office manager, concierge, night auditor, 餐厅服务员, 餐饮服务员, 酒店服务员, 宴会服务员, 餐厅经理, 餐厅领班, 餐饮经理, 酒店前台, 酒店经理, 前厅经理, 前厅接待, 大堂副理, 礼宾员, 宾客关系]
  law:
    name: Law | 法律
    profession: law
    occupations: ["23-1011", "23-2011"]
    titles: [lawyer, lawyers, attorney, solicitor, barrister, paralegal, paralegals, legal assistant, legal counsel, general counsel, in house counsel, corporate counsel, legal adviser, legal advisor, legal executive, litigation associate, law clerk, 律师, 法务专员, 法务经理, 法务主管, 法务助理, 法务总监, 公司法务, 法律顾问]
  civil-service:
    name: Civil service | 公务员与事业单位
    profession: civil-service
    titles: [civil servant, civil service, public servant, government officer, local government officer, council officer, policy officer, policy adviser, policy advisor, public administrator, 公务员, 结构化面试, 选调生, 事业编, 事业单位招聘, 事业单位公开招聘, 事业单位面试, 科员, 国考, 省考, 三支一扶, 大学生村官, 社区工作者]
  pharmacy:
    name: Pharmacy | 药学
    profession: pharmacy
    occupations: ["29-1051", "29-2052"]
    titles: [pharmacist, pharmacists, pharmacy technician, pharmacy technicians, pharmacy assistant, pharmacy manager, pharmacy dispenser, dispensing assistant, 药师, 药剂师, 药剂士, 药士, 药房调剂, 药店店员, 药店营业员]
  medicine:
    name: Medicine | 临床医学
    profession: medicine
    occupations: ["29-1214", "29-1215", "29-1216"]
    titles: [physician, medical doctor, junior doctor, resident doctor, specialty doctor, foundation doctor, family doctor, hospital doctor, general practitioner, salaried gp, hospitalist, internist, surgeon, medical resident, medical registrar, house officer, clinical fellow, 住院医师, 主治医师, 主任医师, 临床医师, 内科医师, 外科医师, 全科医师, 急诊医师, 临床医生, 内科医生, 外科医生, 全科医生, 急诊医生, 急诊科医生, 门诊医生, 规培医生]
  care-work:
    name: Care work | 养老与生活照护
    profession: care-work
    occupations: ["31-112", "31-1131"]
    titles: [care assistant, care worker, carer, caregiver, care aide, care aides, home health aide, home health aides, personal support worker, healthcare assistant, health care assistant, nursing assistant, nursing assistants, cna, direct support professional, care home manager, 护工, 护理员, 照护员, 照护师, 养老护理, 养老院院长]
  social-work:
    name: Social work and counselling | 社会工作与心理咨询
    profession: social-work
    occupations: ["21-102"]
    titles: [social worker, social workers, caseworker, case worker, family support worker, youth worker, counsellor, mental health counselor, mental health counselors, school counselor, licensed professional counselor, substance abuse counselor, psychotherapist, family therapist, mental health therapist, 社工, 社会工作者, 社会工作师, 心理咨询师, 心理治疗师, 心理辅导员]
  retail:
    name: Retail | 零售
    profession: retail
    occupations: ["41-1011", "41-2011", "41-2031"]
    titles: [retail assistant, retail associate, retail sales associate, retail salesperson, retail salespersons, retail manager, retail supervisor, store manager, store associate, store assistant, shop assistant, shop manager, sales assistant, cashier, cashiers, checkout operator, merchandiser, 导购, 店员, 店长, 营业员, 收银员, 理货员, 门店经理, 门店主管, 零售主管]
  office-administration:
    name: Office administration | 行政与文秘
    profession: office-administration
    occupations: ["43-6011", "43-6014", "43-9061"]
    titles: [administrative assistant, administrative assistants, admin assistant, administrative coordinator, administrative officer, office administrator, office manager, office assistant, office coordinator, office clerk, office clerks, executive assistant, personal assistant, secretary, secretaries, data entry clerk, 行政助理, 行政专员, 行政主管, 行政经理, 行政前台, 文员, 文秘, 秘书, 总经理助理, 办公室主任]
