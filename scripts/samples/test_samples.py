"""Runs the Python samples. scripts/check-python.ts starts the mock and names it in MOCK_URL."""

import json
import os
from pathlib import Path
from unittest import IsolatedAsyncioTestCase, TestCase
from unittest.mock import Mock

from anthropic import Anthropic
from mcp import Client
from mcp.server.mcpserver import MCPServer

import read_only_reviewer
from catalogue_server import add_catalogue
from extract_any import extract
from force_first import next_turn
from local_retry import Outcome, with_retries
from narrow_loader import load_company_report
from order_hook import read_before_commenting
from loan_check import check_loans
from room_server import add_rooms
from tool_loop import answer
from tool_search import ask_with_search
from work_orders import FIELDS, page_of

DESCRIPTIONS = json.loads(Path(__file__).with_name("tools.json").read_text())
client = Anthropic(api_key="sample", base_url=os.environ["MOCK_URL"])


def tools(*names):
    return [{"name": n, "description": DESCRIPTIONS[n], "input_schema": {"type": "object"}} for n in names]


def called(response):
    return [block.name for block in response.content if block.type == "tool_use"]


class MessagesApi(TestCase):
    def test_loop_answers_from_the_result(self):
        run = Mock(return_value="4 bikes")
        response = answer(client, tools("get_dock_status"), run, "How many bikes are at the dock?")
        run.assert_called_once()
        self.assertIn("4 bikes", response.content[-1].text)

    def test_any_picks_the_schema_that_fits(self):
        records = tools("record_invoice", "record_credit_note")
        self.assertEqual(extract(client, records, "Credit note 88 for £40").name, "record_credit_note")

    def test_only_the_first_turn_is_forced(self):
        roster = tools("record_lot_details", "find_past_sales")
        messages = [{"role": "user", "content": "What prices did similar vases fetch at past sales?"}]
        first = next_turn(client, roster, messages)
        self.assertEqual(called(first), ["record_lot_details"])

        result = {"type": "tool_result", "tool_use_id": first.content[0].id, "content": "Recorded."}
        messages += [{"role": "assistant", "content": first.content}, {"role": "user", "content": [result]}]
        self.assertEqual(called(next_turn(client, roster, messages)), ["find_past_sales"])

    def test_a_deferred_tool_is_found(self):
        question = "Book the lorry in for an inspection."
        response = ask_with_search(client, tools("track_shipment"), tools("book_inspection"), question)
        self.assertIn("tool_search_tool_result", [block.type for block in response.content])
        self.assertEqual(called(response), ["book_inspection"])


class Handlers(TestCase):
    def test_a_page_is_lean_and_says_how_to_go_on(self):
        page = json.loads(page_of([dict.fromkeys([*FIELDS, "sync_status"])] * 25))
        self.assertEqual((page["total"], len(page["orders"]), list(page["orders"][0])), (25, 20, FIELDS))
        self.assertIn("offset 20", page["next"])

    def test_empty_unknown_and_unreachable_differ(self):
        self.assertFalse(check_loans(lambda vin: [], "V1").is_error)
        self.assertIn("validation", check_loans(lambda vin: None, "V1").content[0].text)
        with self.assertLogs():
            outage = check_loans(Mock(side_effect=TimeoutError), "V1")
        self.assertTrue(outage.is_error and json.loads(outage.content[0].text)["isRetryable"])

    def test_only_transient_failures_are_retried(self):
        for category, attempts in [(None, 1), ("permission", 1), ("transient", 3)]:
            self.assertEqual(with_retries(lambda: Outcome("", category), 0).attempts, attempts)

    def test_only_listed_hosts_are_loaded(self):
        download = Mock(return_value="The report")
        for address in ["http://filings.example.org/", "https://filings.example.org.evil.example/", "report"]:
            self.assertTrue(load_company_report(download, address).is_error)
        download.assert_not_called()
        self.assertFalse(load_company_report(download, "https://filings.example.org/2026.pdf").is_error)


class Servers(IsolatedAsyncioTestCase):
    async def test_resources_and_prompts(self):
        server = MCPServer("sample")
        add_catalogue(server, lambda: {"net_events": "Leaks"})
        add_rooms(server, lambda building, room: f"{building} {room}")
        async with Client(server) as session:
            catalogue = await session.read_resource("warehouse://catalogue")
            timetable = await session.read_resource("rooms://arts/12/timetable")
            prompt = await session.get_prompt("plan_exam", {"seats": "40"})
        self.assertEqual(catalogue.contents[0].text, "net_events: Leaks")
        self.assertEqual(timetable.contents[0].text, "arts 12")
        self.assertIn("40 desks", prompt.messages[0].content.text)

    async def test_the_hook_waits_for_a_read(self):
        hooks = read_before_commenting()
        gate = hooks["PreToolUse"][0].hooks[0]
        self.assertEqual((await gate())["hookSpecificOutput"]["permissionDecision"], "deny")
        await hooks["PostToolUse"][0].hooks[0]()
        self.assertEqual(await gate(), {})

    async def test_the_reviewer_collects_comments(self):
        await read_only_reviewer.add_comment.handler({"text": "a.py:1 is unused"})
        self.assertEqual(read_only_reviewer.comments, ["a.py:1 is unused"])
