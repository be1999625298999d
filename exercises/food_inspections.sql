CREATE TABLE premises (lic_no int PRIMARY KEY, trading_name text, legal_name text, type text, ward text, seats int);
CREATE TABLE inspector (badge int PRIMARY KEY, name text, grade text, yrs_service int);
CREATE TABLE inspection (insp_id int PRIMARY KEY, lic_no int REFERENCES premises(lic_no), done_by int REFERENCES inspector(badge), type text, score int, year int);
CREATE TABLE violation (viol_id int PRIMARY KEY, insp_id int REFERENCES inspection(insp_id), category text, fine real, critical text);
INSERT INTO premises VALUES (1,'Crusty Corner','Hobb Foods Ltd','Bakery','Abbey',8),(2,'Saffron Pot','Nadir Catering Ltd','Takeaway','Castle',0),(3,'Blue Kettle','Lume and Daughter','Cafe','Abbey',36),(4,'Toast Rack','Hobb Foods Ltd','Cafe','Wharf',22);
INSERT INTO inspector VALUES (71,'Greta Moule','Senior',17),(72,'Tariq Ensor','Junior',2),(73,'Lois Vant','Senior',9);
INSERT INTO inspection VALUES (1,1,71,'Routine',92,2022),(2,2,71,'Complaint',54,2022),(3,2,72,'Routine',78,2023),(4,3,72,'Routine',85,2023);
INSERT INTO violation VALUES (1,2,'Pests',600,'Y'),(2,2,'Storage',150,'N'),(3,3,'Labelling',80,'N');

-- ? Give the legal name of the premises with trading name Blue Kettle.
-- ? What is Blue Kettle legally called?
SELECT legal_name FROM premises WHERE trading_name = 'Blue Kettle';

-- ? Which inspectors did inspections in both 2022 and 2023?
-- ? Who was out inspecting in 2022 and also in 2023?
SELECT T1.name FROM inspector AS T1 JOIN inspection AS T2 ON T1.badge = T2.done_by WHERE T2.year = 2022 INTERSECT SELECT T1.name FROM inspector AS T1 JOIN inspection AS T2 ON T1.badge = T2.done_by WHERE T2.year = 2023;

-- ? What is the average inspection score of premises of type Cafe?
-- ? How well do cafes score on average?
SELECT avg(T2.score) FROM premises AS T1 JOIN inspection AS T2 ON T1.lic_no = T2.lic_no WHERE T1.type = 'Cafe';

-- ? What is the average score of inspections of type Complaint?
-- ? When a visit follows a complaint, what is the mean mark?
SELECT avg(score) FROM inspection WHERE type = 'Complaint';

-- ? Show the total fine for each violation category.
-- ? How much was levied in penalties per kind of breach?
SELECT sum(fine), category FROM violation GROUP BY category;

-- ? Count the inspections with no violation.
-- ? How many visits turned up no breach at all?
SELECT count(*) FROM inspection WHERE insp_id NOT IN (SELECT insp_id FROM violation);

-- ? List the trading names of premises with a violation in the category Pests.
-- ? Which businesses were cited for pests? Use their trading names.
SELECT T1.trading_name FROM premises AS T1 JOIN inspection AS T2 ON T1.lic_no = T2.lic_no JOIN violation AS T3 ON T2.insp_id = T3.insp_id WHERE T3.category = 'Pests';

-- ? Name the inspector with the most years of service.
-- ? Who is the most experienced inspector?
SELECT name FROM inspector ORDER BY yrs_service DESC LIMIT 1;

-- ? Which legal names appear on at least two premises?
-- ? Find the legal entities that run two or more outlets.
SELECT legal_name FROM premises GROUP BY legal_name HAVING count(*) >= 2;

-- ? Show the grade, name and badge of all inspectors.
-- ? Each officer's level, name and badge number, please.
SELECT grade, name, badge FROM inspector;

-- ? Give the trading name and ward of the premises with the lowest inspection score.
-- ? Which business got the worst mark? Tell me its trading name and ward.
SELECT T1.trading_name, T1.ward FROM premises AS T1 JOIN inspection AS T2 ON T1.lic_no = T2.lic_no ORDER BY T2.score LIMIT 1;

-- ? Find the trading names of premises with more seats than the average.
-- ? Under what names do the places that seat more diners than average trade?
SELECT trading_name FROM premises WHERE seats > (SELECT avg(seats) FROM premises);

-- ? Count the critical violations with a fine of 500 or more.
-- ? How many critical breaches drew a penalty of at least 500?
SELECT count(*) FROM violation WHERE critical = 'Y' AND fine >= 500;

-- ? For each inspector, list the name and the number of violations found.
-- ? Name every officer and count the breaches they recorded.
SELECT T1.name, count(*) FROM inspector AS T1 JOIN inspection AS T2 ON T1.badge = T2.done_by JOIN violation AS T3 ON T2.insp_id = T3.insp_id GROUP BY T1.badge;

-- ? Return the licence numbers of premises without an inspection in 2023.
-- ? Which businesses went unvisited in 2023? Give licence numbers.
SELECT lic_no FROM premises EXCEPT SELECT lic_no FROM inspection WHERE year = 2023;

-- ? Which ward has the most premises of type Cafe?
-- ? In what ward are cafes most numerous?
SELECT ward FROM premises WHERE type = 'Cafe' GROUP BY ward ORDER BY count(*) DESC LIMIT 1;

-- ? Who are the inspectors of the premises with trading name Saffron Pot?
-- ? Tell me who checked Saffron Pot.
SELECT T3.name FROM premises AS T1 JOIN inspection AS T2 ON T1.lic_no = T2.lic_no JOIN inspector AS T3 ON T2.done_by = T3.badge WHERE T1.trading_name = 'Saffron Pot';

-- ? What is the sum of seats in the Abbey ward?
-- ? How many diners can sit down in Abbey at once?
SELECT sum(seats) FROM premises WHERE ward = 'Abbey';

-- ? List the Senior grade inspectors who have done no inspection.
-- ? Which senior officers have never made a visit?
SELECT name FROM inspector WHERE grade = 'Senior' AND badge NOT IN (SELECT done_by FROM inspection);

-- ? Show each year with its lowest and highest score.
-- ? Per year, what were the worst and best marks?
SELECT year, min(score), max(score) FROM inspection GROUP BY year;

-- ? Find the wards whose average inspection score is under 70.
-- ? In which wards do food businesses average below 70 points?
SELECT T1.ward FROM premises AS T1 JOIN inspection AS T2 ON T1.lic_no = T2.lic_no GROUP BY T1.ward HAVING avg(T2.score) < 70;

-- ? Give the trading names of premises with a Routine inspection but no Complaint inspection.
-- ? Which places had a routine visit and never one over a complaint? Trading names.
SELECT T1.trading_name FROM premises AS T1 JOIN inspection AS T2 ON T1.lic_no = T2.lic_no WHERE T2.type = 'Routine' EXCEPT SELECT T1.trading_name FROM premises AS T1 JOIN inspection AS T2 ON T1.lic_no = T2.lic_no WHERE T2.type = 'Complaint';

-- ? List the wards of premises whose type is Bakery or Takeaway.
-- ? Which ward is each bakery or takeaway in?
SELECT ward FROM premises WHERE type = 'Bakery' OR type = 'Takeaway';

-- ? What is the total fine from inspections in the year 2022?
-- ? How much did the penalties of 2022 come to?
SELECT sum(T2.fine) FROM inspection AS T1 JOIN violation AS T2 ON T1.insp_id = T2.insp_id WHERE T1.year = 2022;

-- ? Show the ids of inspections with a score higher than all inspections of 2023.
-- ? Which visits beat the best mark of 2023? List their ids.
SELECT insp_id FROM inspection WHERE score > (SELECT max(score) FROM inspection WHERE year = 2023);

-- ? Return the ward, type and trading name of every premises.
-- ? For each business say which ward it is in, what kind it is, and the name it trades under.
SELECT ward, type, trading_name FROM premises;

-- ? Which inspection id has the most violations, and how many?
-- ? Give the id of the visit that uncovered most breaches, with the count.
SELECT insp_id, count(*) FROM violation GROUP BY insp_id ORDER BY count(*) DESC LIMIT 1;

-- ? How many different premises were inspected by Greta Moule?
-- ? Greta Moule has visited how many distinct businesses?
SELECT count(DISTINCT T2.lic_no) FROM inspector AS T1 JOIN inspection AS T2 ON T1.badge = T2.done_by WHERE T1.name = 'Greta Moule';

-- ? Sort violation categories and fines by fine, descending.
-- ? Show what each breach was for and its penalty, from the stiffest down.
SELECT category, fine FROM violation ORDER BY fine DESC;

-- ? Find the trading names of premises in the same ward as Crusty Corner.
-- ? What businesses share a ward with Crusty Corner? Give the names they trade under.
SELECT trading_name FROM premises WHERE ward = (SELECT ward FROM premises WHERE trading_name = 'Crusty Corner');

-- ? List licence numbers of premises that are in the Wharf ward or have a score below 60.
-- ? Which licence numbers belong to places either located in Wharf or marked under 60?
SELECT lic_no FROM premises WHERE ward = 'Wharf' UNION SELECT lic_no FROM inspection WHERE score < 60;

-- ? Which inspector has the lowest average score given?
-- ? Who is the harshest marker on average?
SELECT T1.name FROM inspector AS T1 JOIN inspection AS T2 ON T1.badge = T2.done_by GROUP BY T1.badge ORDER BY avg(T2.score) LIMIT 1;
