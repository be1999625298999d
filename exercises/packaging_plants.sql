CREATE TABLE Ref_Materials (material_code text PRIMARY KEY, material_description text, recyclable int);
CREATE TABLE Sites (site_id int PRIMARY KEY, site_name text, site_manager text, floor_area int, number_of_lines int);
CREATE TABLE Formats (format_id int PRIMARY KEY, format_name text, material_code text REFERENCES Ref_Materials(material_code), volume_ml int, empty_weight real, unit_cost real);
CREATE TABLE Brands (brand_id int PRIMARY KEY, brand_name text, goods_type text);
CREATE TABLE Packing_Orders (order_id int PRIMARY KEY, placed_by int REFERENCES Brands(brand_id), packed_at int REFERENCES Sites(site_id), format_id int REFERENCES Formats(format_id), unit_count int, date_due text, date_shipped text, order_status text);
CREATE TABLE Complaints (complaint_id int PRIMARY KEY, order_id int REFERENCES Packing_Orders(order_id), complaint_details text, refund_amount real);
INSERT INTO Ref_Materials VALUES ('GL','Glass',1),('FO','Foil',0),('CB','Cardboard',1);
INSERT INTO Sites VALUES (1,'Wharfside','Joy Amsel',12000,7),(2,'Hilltop','Rolf Denby',5000,3);
INSERT INTO Formats VALUES (1,'Squat Jar','GL',350,180,0.22),(2,'Snack Pouch','FO',120,4,0.05);
INSERT INTO Brands VALUES (1,'Berrydown','Jam'),(2,'Crunchkin','Nuts');
INSERT INTO Packing_Orders VALUES (1,1,1,1,20000,'2023-03-01','2023-03-04','Shipped'),(2,2,2,2,75000,'2023-04-01',NULL,'Pending');
INSERT INTO Complaints VALUES (1,1,'crooked label',300),(2,1,'loose lid',850);

-- ? Show the brand names and order ids where the date shipped is later than the date due.
-- ? Which brands had an order go out after its deadline? Give the brand and the order's id.
SELECT T1.brand_name, T2.order_id FROM Brands AS T1 JOIN Packing_Orders AS T2 ON T1.brand_id = T2.placed_by WHERE T2.date_shipped > T2.date_due;

-- ? What is the total unit count of orders in formats of recyclable material?
-- ? How many units have been ordered altogether in packaging that can be recycled?
SELECT sum(T1.unit_count) FROM Packing_Orders AS T1 JOIN Formats AS T2 ON T1.format_id = T2.format_id JOIN Ref_Materials AS T3 ON T2.material_code = T3.material_code WHERE T3.recyclable = 1;

-- ? Find the name and manager of the site with the most complaints.
-- ? Which plant's work was complained about most often, and who runs it?
SELECT T1.site_name, T1.site_manager FROM Sites AS T1 JOIN Packing_Orders AS T2 ON T1.site_id = T2.packed_at JOIN Complaints AS T3 ON T2.order_id = T3.order_id GROUP BY T1.site_id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name and floor area of the site with the most lines.
-- ? Which plant has the greatest number of packing lines, and how large is it?
SELECT site_name, floor_area FROM Sites ORDER BY number_of_lines DESC LIMIT 1;

-- ? List the distinct material descriptions of the formats ordered by Berrydown.
-- ? What different materials is the packaging for "Berrydown" made from?
SELECT DISTINCT T1.material_description FROM Ref_Materials AS T1 JOIN Formats AS T2 ON T1.material_code = T2.material_code JOIN Packing_Orders AS T3 ON T2.format_id = T3.format_id JOIN Brands AS T4 ON T3.placed_by = T4.brand_id WHERE T4.brand_name = 'Berrydown';

-- ? How many shipped orders have no complaint?
-- ? Count the orders with status "Shipped" that nobody complained about.
SELECT count(*) FROM Packing_Orders WHERE order_status = 'Shipped' AND order_id NOT IN (SELECT order_id FROM Complaints);

-- ? Which brands have orders packed at both Wharfside and Hilltop?
-- ? Name the customers that use the Wharfside plant as well as the Hilltop plant.
SELECT T1.brand_name FROM Brands AS T1 JOIN Packing_Orders AS T2 ON T1.brand_id = T2.placed_by JOIN Sites AS T3 ON T2.packed_at = T3.site_id WHERE T3.site_name = 'Wharfside' INTERSECT SELECT T1.brand_name FROM Brands AS T1 JOIN Packing_Orders AS T2 ON T1.brand_id = T2.placed_by JOIN Sites AS T3 ON T2.packed_at = T3.site_id WHERE T3.site_name = 'Hilltop';

-- ? For each pending order, show the id and the unit count times the unit cost.
-- ? List the ids of the orders still pending, with the quantity multiplied by the price of one container.
SELECT T1.order_id, T1.unit_count * T2.unit_cost FROM Packing_Orders AS T1 JOIN Formats AS T2 ON T1.format_id = T2.format_id WHERE T1.order_status = 'Pending';

-- ? What are the name and volume of the glass format with the lowest empty weight?
-- ? Which glass container is the lightest, and how much does it hold?
SELECT T1.format_name, T1.volume_ml FROM Formats AS T1 JOIN Ref_Materials AS T2 ON T1.material_code = T2.material_code WHERE T2.material_description = 'Glass' ORDER BY T1.empty_weight LIMIT 1;

-- ? Show the codes and descriptions of materials not used in any format.
-- ? Which materials is no container made of? Give the code and the description.
SELECT material_code, material_description FROM Ref_Materials WHERE material_code NOT IN (SELECT material_code FROM Formats);

-- ? For each brand, list the name and the total refund amount.
-- ? What is each customer called, and how much money was paid back to it over complaints?
SELECT T1.brand_name, sum(T3.refund_amount) FROM Brands AS T1 JOIN Packing_Orders AS T2 ON T1.brand_id = T2.placed_by JOIN Complaints AS T3 ON T2.order_id = T3.order_id GROUP BY T1.brand_id;

-- ? Which sites have at least 4 pending orders? Give the id and name.
-- ? List the ids and names of the plants where 4 or more orders are pending.
SELECT T1.site_id, T1.site_name FROM Sites AS T1 JOIN Packing_Orders AS T2 ON T1.site_id = T2.packed_at WHERE T2.order_status = 'Pending' GROUP BY T1.site_id HAVING count(*) >= 4;

-- ? Find the format names of orders with 'lid' in the complaint details.
-- ? Which containers drew a complaint that mentions the word lid?
SELECT T1.format_name FROM Formats AS T1 JOIN Packing_Orders AS T2 ON T1.format_id = T2.format_id JOIN Complaints AS T3 ON T2.order_id = T3.order_id WHERE T3.complaint_details LIKE '%lid%';

-- ? What are the ids of orders with a unit count above the average of the shipped orders?
-- ? Which orders are for more units than a shipped order is on average? Show the ids.
SELECT order_id FROM Packing_Orders WHERE unit_count > (SELECT avg(unit_count) FROM Packing_Orders WHERE order_status = 'Shipped');

-- ? How many orders have total refunds over 1000?
-- ? Count the orders on which more than 1000 was paid back in all.
SELECT count(*) FROM (SELECT order_id FROM Complaints GROUP BY order_id HAVING sum(refund_amount) > 1000);

-- ? Give the managers of the sites that never packed an order for Nuts goods.
-- ? Who runs the plants that have not handled any brand selling nuts?
SELECT site_manager FROM Sites WHERE site_id NOT IN (SELECT T1.packed_at FROM Packing_Orders AS T1 JOIN Brands AS T2 ON T1.placed_by = T2.brand_id WHERE T2.goods_type = 'Nuts');

-- ? What is the id of the format with the most orders?
-- ? Which container is ordered most frequently? Return only its id.
SELECT format_id FROM Packing_Orders GROUP BY format_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the brand name, site name and date due of orders with no date shipped, ordered by date due.
-- ? For orders lacking a shipping date, show the customer, the plant and the deadline, soonest first.
SELECT T2.brand_name, T3.site_name, T1.date_due FROM Packing_Orders AS T1 JOIN Brands AS T2 ON T1.placed_by = T2.brand_id JOIN Sites AS T3 ON T1.packed_at = T3.site_id WHERE T1.date_shipped IS NULL ORDER BY T1.date_due;

-- ? Show the names of formats with a volume over 300 or with more than 6 orders.
-- ? Which containers hold above 300 millilitres or were ordered over 6 times?
SELECT format_name FROM Formats WHERE volume_ml > 300 UNION SELECT T1.format_name FROM Formats AS T1 JOIN Packing_Orders AS T2 ON T1.format_id = T2.format_id GROUP BY T1.format_id HAVING count(*) > 6;

-- ? For each material description, find the average unit cost and the maximum volume.
-- ? Describe each material and give the mean price of its containers and the capacity of the biggest.
SELECT T1.material_description, avg(T2.unit_cost), max(T2.volume_ml) FROM Ref_Materials AS T1 JOIN Formats AS T2 ON T1.material_code = T2.material_code GROUP BY T1.material_code;

-- ? Which brand placed the order with the largest unit count? Show its name and goods type.
-- ? Give the name of the customer behind the biggest single order, and what it sells.
SELECT T1.brand_name, T1.goods_type FROM Brands AS T1 JOIN Packing_Orders AS T2 ON T1.brand_id = T2.placed_by ORDER BY T2.unit_count DESC LIMIT 1;

-- ? What are the details and refund amounts of complaints about orders packed at the site of Joy Amsel?
-- ? What did people complain of at the plant that Joy Amsel manages, and how much was paid back each time?
SELECT T1.complaint_details, T1.refund_amount FROM Complaints AS T1 JOIN Packing_Orders AS T2 ON T1.order_id = T2.order_id JOIN Sites AS T3 ON T2.packed_at = T3.site_id WHERE T3.site_manager = 'Joy Amsel';

-- ? Find the brands that ordered the Squat Jar but not the Snack Pouch.
-- ? Which customers use "Squat Jar" containers and have never asked for a "Snack Pouch"?
SELECT T1.brand_name FROM Brands AS T1 JOIN Packing_Orders AS T2 ON T1.brand_id = T2.placed_by JOIN Formats AS T3 ON T2.format_id = T3.format_id WHERE T3.format_name = 'Squat Jar' EXCEPT SELECT T1.brand_name FROM Brands AS T1 JOIN Packing_Orders AS T2 ON T1.brand_id = T2.placed_by JOIN Formats AS T3 ON T2.format_id = T3.format_id WHERE T3.format_name = 'Snack Pouch';

-- ? What is the total number of lines of sites with a floor area of no more than 8000?
-- ? How many packing lines are there altogether in plants of at most 8000 square metres?
SELECT sum(number_of_lines) FROM Sites WHERE floor_area <= 8000;

-- ? List the goods types with an average order unit count between 10000 and 50000.
-- ? For which kinds of product is a typical order, by the mean, from 10000 to 50000 units?
SELECT T1.goods_type FROM Brands AS T1 JOIN Packing_Orders AS T2 ON T1.brand_id = T2.placed_by GROUP BY T1.goods_type HAVING avg(T2.unit_count) BETWEEN 10000 AND 50000;

-- ? Give the names of the foil or cardboard formats with a unit cost under 1.
-- ? Which containers cheaper than 1 apiece are made of either foil or cardboard?
SELECT T1.format_name FROM Formats AS T1 JOIN Ref_Materials AS T2 ON T1.material_code = T2.material_code WHERE T1.unit_cost < 1 AND (T2.material_description = 'Foil' OR T2.material_description = 'Cardboard');

-- ? How many different brands have orders packed at Hilltop?
-- ? Count the distinct customers that the "Hilltop" plant works for.
SELECT count(DISTINCT T1.placed_by) FROM Packing_Orders AS T1 JOIN Sites AS T2 ON T1.packed_at = T2.site_id WHERE T2.site_name = 'Hilltop';

-- ? Show the empty weight, name and unit cost of the four formats with the largest volume.
-- ? For the four containers that hold the most, what do they weigh, what are they called and what do they cost?
SELECT empty_weight, format_name, unit_cost FROM Formats ORDER BY volume_ml DESC LIMIT 4;

-- ? What is the average volume of the formats that have no orders?
-- ? How much do the containers that nobody ordered hold on average?
SELECT avg(volume_ml) FROM Formats WHERE format_id NOT IN (SELECT format_id FROM Packing_Orders);

-- ? Which site has the highest total unit count of shipped orders? List its name and the total.
-- ? Name the plant that has shipped the most units overall, and say how many.
SELECT T1.site_name, sum(T2.unit_count) FROM Sites AS T1 JOIN Packing_Orders AS T2 ON T1.site_id = T2.packed_at WHERE T2.order_status = 'Shipped' GROUP BY T1.site_id ORDER BY sum(T2.unit_count) DESC LIMIT 1;

-- ? Find the format names with a unit cost higher than all foil formats.
-- ? Which containers are more expensive than every one made of foil?
SELECT format_name FROM Formats WHERE unit_cost > (SELECT max(T1.unit_cost) FROM Formats AS T1 JOIN Ref_Materials AS T2 ON T1.material_code = T2.material_code WHERE T2.material_description = 'Foil');

-- ? Show the ids and dates shipped of orders that have a complaint with a refund above 500.
-- ? Which orders drew a complaint where over 500 was paid back? Give the id and when it went out.
SELECT T1.order_id, T1.date_shipped FROM Packing_Orders AS T1 JOIN Complaints AS T2 ON T1.order_id = T2.order_id WHERE T2.refund_amount > 500;
