import { constant, field, input, today, type SystemText } from './notation.js';

export const LIBRARY: SystemText = {
  brief: 'I want a library management system',
  name: 'Town library',
  roles: ['librarian', 'reader'],
  modules: {
    catalogue: {
      author: {
        fields: 'name:text! born:date',
        actions: { add_author: { by: 'librarian', kind: 'create', inputs: 'name born' } },
      },
      publisher: {
        fields: 'name:text!*',
        actions: { add_publisher: { by: 'librarian', kind: 'create', inputs: 'name' } },
      },
      shelf: {
        fields: 'code:text!*:1..8',
        actions: { add_shelf: { by: 'librarian', kind: 'create', inputs: 'code' } },
      },
      book: {
        fields: 'title:text! isbn:text!*:10..13 year:integer:1450..2100',
        refers: 'author>author publisher>publisher shelf>shelf',
        states: 'available on_loan withdrawn',
        actions: {
          add_book: {
            by: 'librarian',
            kind: 'create',
            inputs: 'title isbn year author publisher shelf',
          },
          correct_book: { by: 'librarian', inputs: 'title year' },
          withdraw_book: { by: 'librarian', moves: 'book:available>withdrawn' },
          remove_book: { by: 'librarian', kind: 'delete' },
        },
      },
    },
    circulation: {
      member: {
        fields: 'name:text! card:integer!*:1000.. loans:integer!:0..',
        states: 'active suspended',
        actions: {
          enrol_member: {
            by: 'librarian',
            kind: 'create',
            inputs: 'name card',
            effects: [['set', 'loans', constant(0)]],
          },
          suspend_member: { by: 'librarian', moves: 'member:active>suspended' },
        },
      },
      loan: {
        fields: 'due:date! returned:date',
        refers: 'book>book! member>member!',
        states: 'open closed',
        actions: {
          lend_book: {
            by: 'librarian',
            kind: 'create',
            moves: 'book:available>on_loan',
            inputs: 'book member',
            when: [
              ['member.state', 'equals', constant('active'), 'The member is suspended.'],
              ['member.loans', 'below', constant(5), 'The member has five books already.'],
            ],
            effects: [
              ['set', 'due', today(21)],
              ['increase', 'member.loans', constant(1)],
            ],
          },
          renew_loan: {
            by: 'librarian reader',
            moves: 'loan:open>open',
            effects: [['increase', 'due', constant(14)]],
          },
          return_book: {
            by: 'librarian',
            moves: 'loan:open>closed book:on_loan>available',
            effects: [
              ['set', 'returned', today()],
              ['decrease', 'member.loans', constant(1)],
            ],
          },
        },
      },
      reservation: {
        fields: 'placed:date!',
        refers: 'book>book! member>member!',
        states: 'waiting cancelled',
        actions: {
          reserve_book: {
            by: 'reader',
            kind: 'create',
            inputs: 'book member',
            effects: [['set', 'placed', today()]],
          },
          cancel_reservation: { by: 'reader', moves: 'reservation:waiting>cancelled' },
        },
      },
      fine: {
        fields: 'amount:decimal!:0.1..',
        refers: 'loan>loan!*',
        states: 'unpaid paid',
        actions: {
          issue_fine: { by: 'librarian', kind: 'create', inputs: 'amount loan' },
          pay_fine: { by: 'reader', moves: 'fine:unpaid>paid' },
        },
      },
    },
  },
  journeys: {
    librarian: {
      lend_and_take_back: 'add_book enrol_member lend_book return_book',
      weed: 'withdraw_book',
    },
    reader: {
      reserve: 'reserve_book cancel_reservation',
      keep_longer: 'renew_loan',
      settle: 'librarian/issue_fine pay_fine',
    },
  },
};

export const GREENHOUSE: SystemText = {
  brief: 'Track sowing, watering and harvests in our greenhouse',
  name: 'Greenhouse',
  roles: ['grower'],
  modules: {
    growing: {
      tank: {
        fields: 'name:text! litres:decimal!:0..5000',
        actions: {
          install_tank: {
            by: 'grower',
            kind: 'create',
            inputs: 'name',
            effects: [['set', 'litres', constant(0)]],
          },
          fill_tank: {
            by: 'grower',
            inputs: 'litres?',
            effects: [['increase', 'litres', input('litres')]],
          },
        },
      },
      bed: {
        fields: 'crop:choice!:tomato|basil|pepper heated:boolean! sown:date',
        refers: 'tank>tank!',
        states: 'fallow growing harvested',
        actions: {
          lay_bed: { by: 'grower', kind: 'create', inputs: 'crop heated tank' },
          sow: {
            by: 'grower',
            moves: 'bed:fallow|harvested>growing',
            when: [['crop', 'differs', constant('tomato'), 'Tomatoes are planted, not sown.']],
            effects: [['set', 'sown', today()]],
          },
          water: {
            by: 'grower',
            moves: 'bed:growing>growing',
            when: [['tank.litres', 'at_least', constant(40), 'The tank is too low.']],
            effects: [['decrease', 'tank.litres', constant(40)]],
          },
          harvest: {
            by: 'grower',
            moves: 'bed:growing>harvested',
            effects: [['clear', 'sown', null]],
          },
        },
      },
    },
  },
  journeys: { grower: { season: 'install_tank fill_tank lay_bed sow water harvest' } },
};

export const EXPENSES: SystemText = {
  brief: '我想要一个差旅报销系统',
  name: '差旅报销',
  roles: ['employee=员工', 'manager=经理', 'cashier=出纳'],
  modules: {
    'organisation=组织': {
      'department=部门': {
        fields: 'name=名称:text!* budget=预算余额:decimal!:0..',
        actions: {
          'add_department=新建部门': { by: 'manager', kind: 'create', inputs: 'name budget' },
        },
      },
    },
    'claims=报销': {
      'claim=报销单': {
        fields:
          'reason=事由:text! amount=金额:decimal!:1.. category=类别:choice!:交通|住宿|餐饮 paid_on=付款日期:date',
        refers: 'department=所属部门>department!',
        states: 'draft=草稿 submitted=待审批 approved=已批准 rejected=已驳回 paid=已付款',
        actions: {
          'file_claim=填写报销单': {
            by: 'employee',
            kind: 'create',
            inputs: 'reason amount category department',
          },
          'submit_claim=提交': { by: 'employee', moves: 'claim:draft|rejected>submitted' },
          'approve_claim=批准': {
            by: 'manager',
            moves: 'claim:submitted>approved',
            when: [['amount', 'at_most', field('department.budget'), '超出部门预算。']],
            effects: [['decrease', 'department.budget', field('amount')]],
          },
          'reject_claim=驳回': { by: 'manager', moves: 'claim:submitted>rejected' },
          'pay_claim=付款': {
            by: 'cashier',
            moves: 'claim:approved>paid',
            effects: [['set', 'paid_on', today()]],
          },
        },
      },
    },
  },
  journeys: {
    employee: { 'apply=申请报销': 'file_claim submit_claim' },
    manager: {
      'decide=审批': 'employee/submit_claim reject_claim employee/submit_claim approve_claim',
    },
    cashier: { 'pay=付款': 'employee/submit_claim manager/approve_claim pay_claim' },
  },
};

/** Modules of ten entities, each referring to one or two before it, with a role for each module. */
export function systemOf(size: number): SystemText {
  const numbers = (length: number): number[] => Array.from({ length }, (_, at) => at);
  const groups = numbers(size / 10);
  const entityAt = (group: number, at: number): [string, SystemText['modules'][string][string]] => {
    const [id, by] = [`thing_${group}_${at}`, `clerk_${group}`];
    const parent = at > 0 ? `parent>thing_${group}_${Math.floor(at / 2)}! ` : '';
    const actions = {
      [`add_${id}`]: { by, kind: 'create', inputs: `name amount ${parent && 'parent '}peer` },
      [`close_${id}`]: {
        by,
        moves: `${id}:open>closed`,
        when: [['amount', 'above', constant(0), 'It is empty.']],
        effects: [['set', 'closed_on', today()]],
      },
    } as const;
    const refers = `${parent}peer>thing_${Math.max(group - 1, 0)}_${at}`;
    return [
      id,
      {
        fields: 'name:text!* amount:decimal!:0.. closed_on:date',
        refers,
        states: 'open closed',
        actions,
      },
    ];
  };
  const journeysOf = (group: number): Record<string, string> =>
    Object.fromEntries(
      numbers(10).map((at) => [`run_${at}`, `add_thing_${group}_${at} close_thing_${group}_${at}`]),
    );
  return {
    brief: `A system of ${size} entities`,
    name: 'Many things',
    roles: groups.map((group) => `clerk_${group}`),
    modules: Object.fromEntries(
      groups.map((group) => [
        `module_${group}`,
        Object.fromEntries(numbers(10).map((at) => entityAt(group, at))),
      ]),
    ),
    journeys: Object.fromEntries(groups.map((group) => [`clerk_${group}`, journeysOf(group)])),
  };
}
