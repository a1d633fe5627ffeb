provenance: model-written
areas:
  backend:
    name: Backend | 后端
    profession: software
    titles: [backend, back end, software engineer, software developer, full stack, fullstack, java developer, python developer, programmer, 后端, 后台开发, 服务端, 全栈, 软件工程师, 软件开发, 程序员, java开发, java 开发, java工程师, java 工程师]
  databases:
    name: Databases | 数据库
    profession: software
    titles: [database administrator, database engineer, dba, 数据库工程师, 数据库管理员]
  distributed:
    name: Distributed systems | 分布式系统
    profession: software
    titles: [software architect, infrastructure engineer, 架构师, 中间件开发]
  frontend:
    name: Frontend | 前端
    profession: software
    titles: [frontend, front end, web developer, ui engineer, full stack, fullstack, 前端, 全栈]
  operations:
    name: Operations and quality | 运维与质量
    profession: software
    titles: [devops, sre, site reliability, platform engineer, system administrator, systems administrator, cloud engineer, 运维工程师, 运维开发, 系统管理员]
  data:
    name: Data | 数据
    profession: data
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
    titles: [ux designer, ui designer, product designer, interaction designer, ux researcher, 交互设计师, ui设计师, ui 设计师, 体验设计师]
  marketing:
    name: Marketing | 市场营销
    profession: marketing
    titles: [marketing, marketer, brand manager, 市场营销, 市场经理, 市场专员, 市场总监, 品牌经理, 营销经理, 营销策划, 新媒体运营, 用户运营, 电商运营, 内容运营]
  sales:
    name: Sales | 销售
    profession: sales
    titles: [account executive, account manager, sales manager, sales representative, sales associate, business development, 销售经理, 销售代表, 销售顾问, 销售总监, 客户经理, 商务拓展]
  support:
    name: Customer service | 客户服务
    profession: support
    titles: [customer service, customer support, customer success, call center, call centre, receptionist, 客服专员, 客服主管, 客服经理, 客户成功]
  nursing:
    name: Nursing | 护理
    profession: nursing
    titles: [nurse, nursing, midwife, 护士, 护师, 护理学, 助产士]
  teaching:
    name: Teaching | 教学
    profession: teaching
    titles: [teacher, lecturer, educator, 教师, 班主任, 讲师]
  finance:
    name: Finance and accounting | 财务与会计
    profession: finance
    titles: [accountant, financial analyst, finance manager, auditor, bookkeeper, financial controller, 会计, 财务经理, 财务分析, 财务主管, 审计师, 出纳]
  people:
    name: Human resources | 人力资源
    profession: people
    titles: [human resources, recruiter, hr manager, hr generalist, hrbp, talent acquisition, 人力资源, 招聘专员, 招聘经理, 人事专员, 人事经理]
  projects:
    name: Project management | 项目管理
    profession: projects
    titles: [project manager, program manager, programme manager, project coordinator, scrum master, 项目经理, 项目主管]
  supply:
    name: Supply chain | 供应链
    profession: supply
    titles: [supply chain manager, supply chain analyst, logistics manager, logistics coordinator, procurement, warehouse manager, 供应链经理, 供应链专员, 采购经理, 采购专员, 物流经理, 仓库主管]
  behavioural:
    name: Behavioural | 行为面试
    profession: any
    titles: []
